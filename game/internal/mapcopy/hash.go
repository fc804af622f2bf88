package mapcopy

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"

	"github.com/panzer8/panzer8/game/terrain"
)

// Hash tells one edition of a map from all others. Released replays and saved games hold it, so it never changes.
type Hash [sha256.Size]byte

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// ParseHash reads what String wrote. Other text gives a hash that no map has.
func ParseHash(text string) Hash {
	bytes, err := hex.DecodeString(text)
	if err != nil || len(bytes) != sha256.Size {
		return Hash{}
	}
	return Hash(bytes)
}

// HashOf hashes what a map's three files say, and not how they are written or how the tiles look.
func HashOf(level *terrain.Level) Hash {
	m := level.Map
	content := appendNumbers(make([]byte, 0, 2*len(m.Tiles)+1024), m.Width, m.Height)
	for _, tile := range m.Tiles {
		content = binary.LittleEndian.AppendUint16(content, uint16(tile))
	}
	content = appendNumbers(content, len(level.Outposts))
	for _, outpost := range level.Outposts {
		content = appendNumbers(content, outpost.Location.X, outpost.Location.Y)
	}
	return sha256.Sum256(appendSpawns(content, level.Spawns))
}

func appendSpawns(content []byte, spawns []terrain.Tile) []byte {
	content = appendNumbers(content, len(spawns))
	for _, spawn := range spawns {
		content = appendNumbers(content, spawn.X, spawn.Y)
	}
	return content
}

func appendNumbers(content []byte, numbers ...int) []byte {
	for _, number := range numbers {
		content = binary.LittleEndian.AppendUint16(content, uint16(number))
	}
	return content
}
