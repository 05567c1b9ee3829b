"""Every sentence that Dados says, in Portuguese and English, for any front end."""
