package raster

import (
	"encoding/binary"
	"unsafe"
)

// The portable hot loops. Each is straight-line code repeated a known number of times, so the processor never has to guess.

// drawPlan draws a solid plan, or the blend plan of a flat sprite.
func drawPlan(corner unsafe.Pointer, p *plan, shadow *Lookup) {
	list := copyMoves[[16]byte](corner, p.lists(), p.by16)
	list = copyMoves[[8]byte](corner, list, p.by8)
	list = copyMoves[[4]byte](corner, list, p.by4)
	list = copyMoves[[1]byte](corner, list, p.by1)
	shade(corner, unsafe.Slice((*int32)(list), p.shaded), shadow)
}

// copyMoves is one load and one store for each move of a list, whatever its size. It returns where the next list starts.
func copyMoves[C chunk](corner, list unsafe.Pointer, count int32) unsafe.Pointer {
	for ; count > 0; count -= movesPerTurn {
		moves := (*[movesPerTurn]move[C])(list)
		*(*C)(unsafe.Add(corner, moves[0].offset)) = moves[0].pixels
		*(*C)(unsafe.Add(corner, moves[1].offset)) = moves[1].pixels
		*(*C)(unsafe.Add(corner, moves[2].offset)) = moves[2].pixels
		*(*C)(unsafe.Add(corner, moves[3].offset)) = moves[3].pixels
		list = unsafe.Add(list, unsafe.Sizeof(*moves))
	}
	return list
}

// shade darkens single pixels. A byte cannot overrun a 256-entry table, so the lookup needs no check.
func shade(corner unsafe.Pointer, offsets []int32, shadow *Lookup) {
	darken := func(offset int32) {
		pixel := (*byte)(unsafe.Add(corner, offset))
		*pixel = shadow[*pixel]
	}
	i := 0
	for ; i+4 <= len(offsets); i += 4 {
		four := (*[4]int32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(offsets)), 4*i))
		darken(four[0])
		darken(four[1])
		darken(four[2])
		darken(four[3])
	}
	for _, offset := range offsets[i:] {
		darken(offset)
	}
}

// blendMoves loads several pixels of the screen and of the sprite at once, and weaves their bytes into 16-bit places
// in the table.
func blendMoves(corner unsafe.Pointer, eights []move[[8]byte], fours []move[[4]byte], ones []move[[1]byte], table *Table) {
	entries := (*[1 << 16]byte)(unsafe.Pointer(&table[0]))
	weave := func(under, sprite uint64) (even, odd uint64) {
		const evenBytes = 0x00ff00ff00ff00ff
		swapped := (under>>8 ^ sprite) & evenBytes // trades the screen's odd bytes for the sprite's even ones
		return under ^ swapped<<8, sprite ^ swapped
	}
	blendFour := func(screen *[4]byte, even, odd uint32) {
		screen[0] = entries[uint16(even)]
		screen[1] = entries[uint16(odd)]
		screen[2] = entries[even>>16]
		screen[3] = entries[odd>>16]
	}
	for i := range eights {
		eight := &eights[i]
		screen := (*[8]byte)(unsafe.Add(corner, eight.offset))
		even, odd := weave(binary.LittleEndian.Uint64(screen[:]), binary.LittleEndian.Uint64(eight.pixels[:]))
		blendFour((*[4]byte)(screen[:]), uint32(even), uint32(odd))
		blendFour((*[4]byte)(screen[4:]), uint32(even>>32), uint32(odd>>32))
	}
	for _, four := range fours {
		screen := (*[4]byte)(unsafe.Add(corner, four.offset))
		even, odd := weave(uint64(binary.LittleEndian.Uint32(screen[:])), uint64(binary.LittleEndian.Uint32(four.pixels[:])))
		blendFour(screen, uint32(even), uint32(odd))
	}
	for _, one := range ones {
		screen := (*byte)(unsafe.Add(corner, one.offset))
		*screen = table[one.pixels[0]][*screen]
	}
}

// copyTiles draws some rows of tiles that lie side by side. It writes the screen in order, which the processor sees
// coming and fetches by itself.
func copyTiles(corner unsafe.Pointer, pitch int, tiles []*Tile, firstRow, rows int) {
	type half = [TileSize / 2]byte // the compiler would copy a whole row with a call
	for y := range rows {
		screen, from := unsafe.Add(corner, y*pitch), (firstRow+y)*TileSize
		for i, tile := range tiles {
			to, row := (*[2]half)(unsafe.Add(screen, i*TileSize)), (*[2]half)(unsafe.Add(unsafe.Pointer(tile), from))
			to[0] = row[0]
			to[1] = row[1]
		}
	}
}

// expandPairs looks up two pixels at once, and writes a cache line in each turn.
func expandPairs(dst, row []byte, colors *Colors) {
	pairs, whole := &colors.pairs, len(row)&^15
	source, target := unsafe.Pointer(unsafe.SliceData(row)), unsafe.Pointer(unsafe.SliceData(dst))
	expandFour := func(to []byte, four uint32) {
		binary.LittleEndian.PutUint64(to, pairs[uint16(four)])
		binary.LittleEndian.PutUint64(to[8:], pairs[four>>16])
	}
	for left := whole; left > 0; source, target = unsafe.Add(source, 16), unsafe.Add(target, 64) {
		from, to := (*[16]byte)(source), (*[64]byte)(target)
		expandFour(to[0:], binary.LittleEndian.Uint32(from[0:]))
		expandFour(to[16:], binary.LittleEndian.Uint32(from[4:]))
		expandFour(to[32:], binary.LittleEndian.Uint32(from[8:]))
		expandFour(to[48:], binary.LittleEndian.Uint32(from[12:]))
		if left -= 16; left == 0 {
			break // before the pointers leave their slices
		}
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
