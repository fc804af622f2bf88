package raster

import (
	"encoding/binary"
	"unsafe"
)

// The portable hot loops. Each is straight-line code repeated a known number of times, so the processor never has to guess.

// copyMoves is one load and one store for each move, whatever its size.
func copyMoves[C chunk](corner unsafe.Pointer, moves []move[C]) {
	for i := range moves {
		*(*C)(unsafe.Add(corner, moves[i].offset)) = moves[i].pixels
	}
}

// shade darkens single pixels. A byte cannot overrun a 256-entry table, so the lookup needs no check.
func shade(corner unsafe.Pointer, offsets []int32, shadow *Lookup) {
	for _, offset := range offsets {
		pixel := (*byte)(unsafe.Add(corner, offset))
		*pixel = shadow[*pixel]
	}
}

func blendEights(corner unsafe.Pointer, moves []move[[8]byte], table *Table) {
	for i := range moves {
		screen, sprite := (*[8]byte)(unsafe.Add(corner, moves[i].offset)), &moves[i].pixels
		screen[0] = table[sprite[0]][screen[0]]
		screen[1] = table[sprite[1]][screen[1]]
		screen[2] = table[sprite[2]][screen[2]]
		screen[3] = table[sprite[3]][screen[3]]
		screen[4] = table[sprite[4]][screen[4]]
		screen[5] = table[sprite[5]][screen[5]]
		screen[6] = table[sprite[6]][screen[6]]
		screen[7] = table[sprite[7]][screen[7]]
	}
}

func blendOnes(corner unsafe.Pointer, moves []move[[1]byte], table *Table) {
	for i := range moves {
		screen := (*byte)(unsafe.Add(corner, moves[i].offset))
		*screen = table[moves[i].pixels[0]][*screen]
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

// expandPairs looks up two pixels at once.
func expandPairs(dst, row []byte, colors *Colors) {
	pairs := &colors.pairs
	for ; len(row) >= 8 && len(dst) >= 32; row, dst = row[8:], dst[32:] {
		eight := binary.LittleEndian.Uint64(row)
		binary.LittleEndian.PutUint64(dst, pairs[uint16(eight)])
		binary.LittleEndian.PutUint64(dst[8:], pairs[uint16(eight>>16)])
		binary.LittleEndian.PutUint64(dst[16:], pairs[uint16(eight>>32)])
		binary.LittleEndian.PutUint64(dst[24:], pairs[uint16(eight>>48)])
	}
	for x, index := range row {
		binary.LittleEndian.PutUint32(dst[4*x:], uint32(colors.doubled[index]))
	}
}

// expandScaled writes each pixel two or more times, as pairs of which the last may overlap.
func expandScaled(dst, row []byte, scale int, colors *Colors) {
	for x, index := range row {
		pair, wide := colors.doubled[index], dst[4*scale*x:][:4*scale]
		for i := 0; i < len(wide)-8; i += 8 {
			binary.LittleEndian.PutUint64(wide[i:], pair)
		}
		binary.LittleEndian.PutUint64(wide[len(wide)-8:], pair)
	}
}
