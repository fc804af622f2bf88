package raster

import (
	"encoding/binary"
	"unsafe"
)

// The portable hot loops. Each is straight-line code repeated a known number of times, so the processor never has to guess.

// copyMoves is one load and one store for each move, whatever its size.
func copyMoves[C chunk](corner unsafe.Pointer, moves []move[C]) {
	for ; len(moves) >= 4; moves = moves[4:] {
		*(*C)(unsafe.Add(corner, moves[0].offset)) = moves[0].pixels
		*(*C)(unsafe.Add(corner, moves[1].offset)) = moves[1].pixels
		*(*C)(unsafe.Add(corner, moves[2].offset)) = moves[2].pixels
		*(*C)(unsafe.Add(corner, moves[3].offset)) = moves[3].pixels
	}
	for i := range moves {
		*(*C)(unsafe.Add(corner, moves[i].offset)) = moves[i].pixels
	}
}

// shade darkens single pixels. A byte cannot overrun a 256-entry table, so the lookup needs no check.
func shade(corner unsafe.Pointer, offsets []int32, shadow *Lookup) {
	darken := func(offset int32) {
		pixel := (*byte)(unsafe.Add(corner, offset))
		*pixel = shadow[*pixel]
	}
	for ; len(offsets) >= 4; offsets = offsets[4:] {
		darken(offsets[0])
		darken(offsets[1])
		darken(offsets[2])
		darken(offsets[3])
	}
	for _, offset := range offsets {
		darken(offset)
	}
}

// blendMoves loads four pixels of the screen and of the sprite at once, and weaves their bytes into 16-bit places in the table.
func blendMoves(corner unsafe.Pointer, eights []move[[8]byte], fours []move[[4]byte], ones []move[[1]byte], table *Table) {
	const evenBytes = 0x00ff00ff
	entries := (*[1 << 16]byte)(unsafe.Pointer(&table[0]))
	blendFour := func(screen *[4]byte, sprite uint32) {
		under := binary.LittleEndian.Uint32(screen[:])
		even, odd := sprite&evenBytes<<8|under&evenBytes, sprite&^evenBytes|under>>8&evenBytes
		screen[0], screen[1], screen[2], screen[3] = entries[uint16(even)], entries[uint16(odd)], entries[even>>16], entries[odd>>16]
	}
	for i := range eights {
		screen, sprite := (*[2][4]byte)(unsafe.Add(corner, eights[i].offset)), binary.LittleEndian.Uint64(eights[i].pixels[:])
		blendFour(&screen[0], uint32(sprite))
		blendFour(&screen[1], uint32(sprite>>32))
	}
	for i := range fours {
		blendFour((*[4]byte)(unsafe.Add(corner, fours[i].offset)), binary.LittleEndian.Uint32(fours[i].pixels[:]))
	}
	for _, one := range ones {
		screen := (*byte)(unsafe.Add(corner, one.offset))
		*screen = table[one.pixels[0]][*screen]
	}
}

// copyTiles draws some rows of tiles that lie side by side. It takes two at a time, to fill a cache line while it has it.
func copyTiles(corner unsafe.Pointer, pitch int, tiles []*Tile, firstRow, rows int) {
	type tileRow = [TileSize]byte
	for i := 0; i < len(tiles); i += 2 {
		i = min(i, len(tiles)-2)
		left, right := unsafe.Pointer(&tiles[i][firstRow*TileSize]), unsafe.Pointer(&tiles[i+1][firstRow*TileSize])
		for y := range rows {
			screen := (*[2]tileRow)(unsafe.Add(corner, y*pitch+i*TileSize))
			screen[0] = *(*tileRow)(unsafe.Add(left, y*TileSize))
			screen[1] = *(*tileRow)(unsafe.Add(right, y*TileSize))
		}
	}
}

// expandPairs looks up two pixels at once, and writes a cache line in each turn.
func expandPairs(dst, row []byte, colors *Colors) {
	pairs, whole := &colors.pairs, len(row)&^15
	source, target := unsafe.Pointer(unsafe.SliceData(row)), unsafe.Pointer(unsafe.SliceData(dst))
	for x := 0; x < whole; x += 16 {
		from, to := (*[16]byte)(unsafe.Add(source, x)), (*[8]pixelPair)(unsafe.Add(target, 4*x))
		to[0] = pairs[binary.LittleEndian.Uint16(from[0:])]
		to[1] = pairs[binary.LittleEndian.Uint16(from[2:])]
		to[2] = pairs[binary.LittleEndian.Uint16(from[4:])]
		to[3] = pairs[binary.LittleEndian.Uint16(from[6:])]
		to[4] = pairs[binary.LittleEndian.Uint16(from[8:])]
		to[5] = pairs[binary.LittleEndian.Uint16(from[10:])]
		to[6] = pairs[binary.LittleEndian.Uint16(from[12:])]
		to[7] = pairs[binary.LittleEndian.Uint16(from[14:])]
	}
	for x := whole; x < len(row); x++ {
		copy(dst[4*x:], colors.doubled[row[x]][:4])
	}
}

// expandScaled writes each pixel two or more times, as pairs of which the last may overlap the one before.
func expandScaled(dst, row []byte, scale int, colors *Colors) {
	for next := 0; next < scale; next += 2 {
		first := unsafe.Pointer(&dst[4*min(next, scale-2)])
		for x, index := range row {
			*(*pixelPair)(unsafe.Add(first, 4*scale*x)) = colors.doubled[index]
		}
	}
}
