"""The boards that come with Dados, one TOML file each."""
