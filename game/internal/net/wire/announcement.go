package wire

import "github.com/panzer8/panzer8/game/internal/rules"

// Everybody stands as the Player of a line that the server says to all, where a line for one player has Nobody. That lets
// a recording keep the first kind alone. It is one of our extras.
const Everybody rules.PlayerID = 254
