"""Shapes as brackets around a number, where there is only one row of text for them."""

from dados_server.rules.board import Shape

BRACKETS = {
    Shape.CIRCLE: "({})",
    Shape.RECTANGLE: "[{}]",
    Shape.OVAL: "( {} )",
    Shape.TRIANGLE: "/{}\\",
    Shape.DIAMOND: "<{}>",
    Shape.HEXAGON: "{{{}}}",
}
CRAMPED_OVAL = "~{}~"
