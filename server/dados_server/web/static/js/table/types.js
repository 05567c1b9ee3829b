// What dados_server/web/table_json.py sends.

/**
 * @typedef {"circle" | "rectangle" | "oval" | "triangle" | "diamond" | "hexagon"} Shape
 *
 * @typedef {object} Board
 * @property {string} label
 * @property {number} columns
 * @property {[number, Shape][]} figures
 * @property {string} pricesLabel
 * @property {{shape: Shape, name: string, worth: string}[]} prices
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string} letter
 * @property {number} euros
 * @property {string} score
 * @property {boolean} robot
 * @property {string} absence
 *
 * @typedef {object} Move
 * @property {string} id
 * @property {number} seat
 * @property {string} text
 * @property {number[]} numbers
 * @property {number} euros
 * @property {string} prize
 *
 * @typedef {object} Table
 * @property {Player[]} players
 * @property {Record<number, number>} owners The seat of each captured figure.
 * @property {number | null} onTurn
 * @property {string} status
 * @property {{faces: number[], label: string} | null} dice
 * @property {number} sides
 * @property {Move | null} lastMove
 *
 * @typedef {{calculation: string, result: number | null, worth: string | null}} MenuRow
 */

export {};
