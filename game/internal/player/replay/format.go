// Package replay records the messages that a client hears, and plays them into a world again.
//
// A file is a magic number, a u16 version and a series of chunks. All numbers are little-endian.
//
//	chunk   u8 kind, u32 length, that many bytes, u32 CRC-32 of the three
//	'H'     Header, as JSON; always first
//	'T'     u32 the last tick that it holds, then the next part of one DEFLATE stream, up to a sync flush
//	'M'     MapID, as JSON: a further map, which the next ticks load
//	'C'     a hash and a copy of a map (package mapcopy): right after the 'H', or right before the 'M', that first names it
//	'R'     Roster, as JSON; the last one counts
//	'E'     empty: the recording was closed
//
// Inflated, each tick from 1 on is its messages, framed as on the wire, and a u16 zero. Chunks of other kinds are skipped.
package replay

import (
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
)

// Extension ends the names of replay files.
const Extension = ".p8r"

const (
	// Like PNG's, the magic number does not survive a transfer as text.
	magic   = "\x89P8R\r\n\x1a\n"
	version = 1
)

type chunkKind byte

const (
	headerChunk chunkKind = 'H'
	ticksChunk  chunkKind = 'T'
	mapChunk    chunkKind = 'M'
	copyChunk   chunkKind = 'C'
	rosterChunk chunkKind = 'R'
	endChunk    chunkKind = 'E'
)

// The limits of a file. A recorder stops before it passes one.
const (
	largestChunk  = 4 << 20   // bytes, both as stored and inflated
	largestStream = 128 << 20 // bytes of all ticks, inflated
	longest       = 7 * 24 * 60 * unit.Minute
)

// Header is what a replay begins with.
type Header struct {
	Map  MapID     `json:"map"`
	Date time.Time `json:"date"`
	Data data.Base `json:"data"`
	Mods []string  `json:"mods,omitempty"` // see ModsOf
	// Mission is the title of the mission, if it is one.
	Mission string `json:"mission,omitempty"`
	// Automatic is the name that the game gave the file, if nobody asked for it. Under that name it may be deleted.
	Automatic string `json:"automatic,omitempty"`
}

// Roster is who took part, so that a list of replays need not play them.
type Roster struct {
	Players []string `json:"players"`
	Winner  string   `json:"winner,omitempty"` // of the last round that had one
}

// MapID names one edition of a map.
type MapID struct {
	Name string `json:"name"`
	Hash string `json:"sha256"`
}

// Identify returns a level's name and hash.
func Identify(level *terrain.Level) MapID {
	return MapID{Name: level.Name, Hash: mapcopy.HashOf(level).String()}
}

func appendChunk(file []byte, kind chunkKind, body []byte) []byte {
	start := len(file)
	file = binary.LittleEndian.AppendUint32(append(file, byte(kind)), uint32(len(body)))
	file = append(file, body...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func jsonChunk[T Header | MapID | Roster](kind chunkKind, value T) []byte {
	body, _ := json.Marshal(value) // strings and today's date cannot fail
	return appendChunk(nil, kind, body)
}

// opening returns the first bytes of a file.
func opening(header Header) []byte {
	return append(binary.LittleEndian.AppendUint16([]byte(magic), version), jsonChunk(headerChunk, header)...)
}
