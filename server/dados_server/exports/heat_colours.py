"""A heat map's colours. The worse the darker, so that they also work in black and white."""

from dados_server.reports.heat_map import Heat

FILLS = {Heat.GOOD: "#E1F0FA", Heat.FAIR: "#F5BE5B", Heat.POOR: "#9C3D00", Heat.TOO_FEW: "#FFFFFF"}
INKS = {Heat.GOOD: "#1F2933", Heat.FAIR: "#1F2933", Heat.POOR: "#FFFFFF", Heat.TOO_FEW: "#616E7C"}
