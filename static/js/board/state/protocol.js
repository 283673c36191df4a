/**
 * The shapes that the server sends, as docs/api.md and docs/physics.md describe them.
 * Lengths are metres, times seconds and angles radians.
 *
 * @typedef {[number, number]} Point
 * @typedef {number[]} Segment t, then position, velocity, acceleration, spin and its rate, by axis
 *
 * @typedef {object} Pocket
 * @property {Point} centre
 * @property {number} radius
 * @property {[Point, Point]} mouth
 *
 * @typedef {object} Geometry
 * @property {string} kind
 * @property {number} length
 * @property {number} width
 * @property {number} ball_radius
 * @property {number} cushion_depth
 * @property {number} head_string
 * @property {Record<string, Point>} spots
 * @property {{rail: number, outline: Point[]}[]} cushions
 * @property {Pocket[]} pockets
 * @property {number[]} squirt
 *
 * @typedef {{angle: number, speed: number, side: number, top: number, elevation: number}} Stroke
 * @typedef {{t: number, type: string, balls: string[], pocket?: number | null, speed?: number}} ShotEvent
 *
 * @typedef {object} Feature
 * @property {"bumper" | "wall" | "portal" | "pocket" | "well" | "bomb"} kind
 * @property {Point} at
 * @property {number} radius
 * @property {Point | null} to
 * @property {string | null} ball
 *
 * @typedef {object} Shot
 * @property {number} number
 * @property {number} seat
 * @property {Stroke} stroke
 * @property {Feature[]} features
 * @property {number} duration
 * @property {number} elapsed
 * @property {Record<string, Segment[]>} paths
 * @property {ShotEvent[]} events
 *
 * @typedef {"person" | "guest" | "bot" | "computer"} Kind
 *
 * @typedef {object} Seat
 * @property {string} username
 * @property {Kind} kind
 * @property {string} rank
 * @property {string} avatar
 * @property {number} idle
 * @property {string | null} group
 * @property {string[]} balls_left
 * @property {number | null} score null while the page holds it back
 * @property {number} fouls
 * @property {number} owed
 * @property {number | null} pocket
 * @property {number} time_fouls
 * @property {boolean} ready
 * @property {boolean} pot_chance
 * @property {number | null} seat_expires_in
 *
 * @typedef {{region: number[], within: number[] | null, keep_out: number[][]}} Placement
 * @typedef {{balls: string[], pocket: boolean, banked: boolean, options: string[]}} Calling
 * @typedef {{seat: number, foul: string | null, explanation: string}} Verdict
 * @typedef {{spare: string[], rack: Record<string, Point>, can_undo: boolean}} Practice
 * @typedef {{reason: string, winner: string | null, pool: number, explanation: string}} Result
 *
 * @typedef {{x: number, y: number, radius: number}} Zone
 * @typedef {{seconds: number, running: boolean, counts: "down" | "up"}} GoalClock
 *
 * @typedef {object} Outcome
 * @property {boolean} solved
 * @property {string} headline
 * @property {string} text
 * @property {number | null} stars
 * @property {boolean} is_record
 * @property {string | null} share
 *
 * @typedef {object} Goal
 * @property {string} kind
 * @property {string} key
 * @property {string} title
 * @property {string | null} step
 * @property {string} task
 * @property {string} tip
 * @property {string | null} teaches the control that a lesson is about
 * @property {Snapshot["figures"]} figures
 * @property {GoalClock | null} clock
 * @property {{balls: string[], pockets: number[], zones: Zone[]}} marks
 * @property {boolean} can_show
 * @property {boolean} can_give_up
 * @property {Stroke | null} hint
 * @property {{option: string, title: string, text: string}[]} offers
 * @property {Outcome | null} outcome
 * @property {{kind: string, key: string, title: string} | null} next
 * @property {string} home
 *
 * @typedef {object} Config
 * @property {string} cloth
 * @property {[number, number]} display
 * @property {number} min_balance
 * @property {number} hold_time
 * @property {number} present_within
 * @property {number | null} deserted_after
 * @property {boolean} snap
 * @property {Geometry} geometry
 *
 * @typedef {object} Offer
 * @property {string} game_title
 * @property {{race_to: number}} house_rules
 * @property {string} table
 * @property {boolean} standard_balls
 * @property {number} stake
 * @property {boolean} ranked
 * @property {number | null} time_limit
 * @property {boolean} snap
 *
 * @typedef {object} Rating
 * @property {number[]} ratings
 * @property {number[] | null} change by the last rack
 * @property {number[] | null} match_change
 * @property {string | null} note
 *
 * @typedef {object} Snapshot
 * @property {number} id
 * @property {string} name
 * @property {string} game
 * @property {string} game_title
 * @property {string} rack_name
 * @property {string} foul_name
 * @property {Offer | null} offer
 * @property {"house" | "room" | "hotseat" | "practice" | "ai" | "tournament" | "solo"} mode
 * @property {boolean} ranked
 * @property {Rating | null} rating
 * @property {boolean} quick
 * @property {boolean} [is_local] played on this device, so the server has no record of it
 * @property {number | null} tournament
 * @property {string[] | null} pair
 * @property {string | null} level
 * @property {{name: string, next: {key: string, name: string, venue: string} | null} | null} career
 * @property {boolean} coach
 * @property {{match: number, number: number} | null} retry_of
 * @property {string} [code] only for those who are seated
 * @property {{guide: "full" | "short" | "none"}} house_rules
 * @property {string[]} unusual
 * @property {number} version
 * @property {"waiting" | "playing" | "finished"} phase
 * @property {"open" | "locked" | "closed"} access
 * @property {(Seat | null)[]} seats
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {Record<string, Point>} balls
 * @property {string[]} targets
 * @property {string | null} in_hand
 * @property {Placement | null} placement
 * @property {number | null} required_pocket
 * @property {string[]} choices
 * @property {Record<string, string>} choice_labels
 * @property {Calling | null} calling
 * @property {Feature[]} features
 * @property {{label: string, value: string | number}[]} figures
 * @property {boolean} scored
 * @property {Practice | null} practice
 * @property {Goal | null} goal
 * @property {number} stake
 * @property {number} pool
 * @property {number | null} time_limit
 * @property {number | null} time_left
 * @property {number} clock_starts_in
 * @property {Shot | null} pending_shot
 * @property {(Verdict & {rack_winner: number | null}) | null} last_shot
 * @property {string[]} potted_order
 * @property {number} moves
 * @property {boolean} breaking
 * @property {number} round
 * @property {Result | null} result
 * @property {{id: number | null, race_to: number, racks: number[], last_shots: (number | null)[]}} match
 * @property {{hash: string, value: string | null} | null} seed
 * @property {Config} config
 * @property {{username: string, kind: Kind, seat: number | null, balance: number}} me
 *
 * @typedef {object} Aim
 * @property {number} angle
 * @property {number} power
 * @property {number} side
 * @property {number} top
 * @property {number} elevation
 * @property {number} [x]
 * @property {number} [y]
 *
 * @typedef {Aim & {seat: number, shoots_in?: number}} SeenAim only the computer says when it will shoot
 * @typedef {{angle: number | null, ball: string, pocket: number}} Snap
 * @typedef {{chance: number, route: "direct" | "cushion" | "combination" | null}} Chance
 * @typedef {{code: string, detail: string}} Refusal
 *
 * @typedef {"connecting" | "live" | "polling" | "offline" | "local" | "signed_out" | "banned" | "gone" | "removed"} LinkState
 *
 * @typedef {object} Server
 * @property {LinkState} state
 * @property {(action: string, fields: object, scope: (snapshot: Snapshot) => string)
 *   => Promise<unknown>} command settles once the command is answered or has lapsed
 * @property {(action: string, fields: object, minMs?: number) => Promise<any>} query null if it fails
 * @property {(action: string, fields: object) => Promise<import("../../lib/http.js").Answer>} consult
 * @property {(action: string) => Promise<any>} read null if it fails
 * @property {(aim: Aim) => void} showAim
 */

export {};
