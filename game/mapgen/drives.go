package mapgen

import (
	"github.com/panzer8/panzer8/game/internal/lattice"
	"github.com/panzer8/panzer8/game/sketch"
	"github.com/panzer8/panzer8/game/terrain"
)

// A drive is measured in two ways, and must be fair in both: in steps, and by its length, in which a diagonal step counts for more.
const (
	inSteps = iota
	byLength
	measures
)

// straightCost is what a level or upright step adds to a drive.
const straightCost = 5

func stepCost(measure int, d terrain.Direction) int {
	if measure == byLength && d%2 == 1 {
		return 7
	}
	return straightCost
}

// fairRanks is to how many of their nearest outposts the players' drives are equal.
const fairRanks = 2

// drives holds for each measure the drive to the nearest outpost, and to the second nearest. It is 0 where there is none.
type drives [measures][fairRanks]int32

// from returns by how many thousandths the drives differ from a model's, at most.
func (d drives) from(model drives) (most int) {
	for measure := range measures {
		for rank, want := range model[measure] {
			most = max(most, lattice.Abs(int(d[measure][rank]-want))*1000/max(int(want), 1))
		}
	}
	return most
}

// measureDrives returns the drives from every tile.
func measureDrives(ground *terrain.Ground, pads []terrain.Tile) lattice.Grid[drives] {
	type arrival struct{ x, y, pad int16 }
	width, height := ground.Size()
	all := lattice.NewGrid(width, height, drives{})
	for measure := range measures {
		var due [8][]arrival // by the drive so far, which no step lengthens by as much as 8
		for i, pad := range pads {
			due[1] = append(due[1], arrival{int16(pad.X), int16(pad.Y), int16(i + 1)})
		}
		nearest := make([]int16, width*height)
		wanted := func(i int, pad int16) bool { return nearest[i] != pad && all.Cells[i][measure][1] == 0 }
		for drive, waiting := 1, len(pads); waiting > 0; drive++ {
			now := due[drive%len(due)]
			for _, a := range now {
				at := tile(int(a.x), int(a.y))
				switch i := at.Y*width + at.X; {
				case !wanted(i, a.pad):
					continue
				case nearest[i] == 0:
					nearest[i], all.Cells[i][measure][0] = a.pad, int32(drive)
				default:
					all.Cells[i][measure][1] = int32(drive)
				}
				for d := range terrain.Directions {
					if next := at.Add(d.Offset()); !ground.Blocked(next) && wanted(next.Y*width+next.X, a.pad) {
						later := &due[(drive+stepCost(measure, d))%len(due)]
						*later = append(*later, arrival{int16(next.X), int16(next.Y), a.pad})
						waiting++
					}
				}
			}
			due[drive%len(due)], waiting = now[:0], waiting-len(now)
		}
	}
	return all
}

// approachReach is how many tiles round a lone outpost an approach has measured.
const approachReach = 48

// approach knows the drives to an outpost that stands alone on open ground. They depend on where the tileset has its gates.
type approach struct{ lattice.Grid[drives] }

func surveyApproach(dress Dresser) (*approach, error) {
	const side = 2*approachReach + 1
	pad := tile(approachReach, approachReach)
	level, err := dress(&sketch.Sketch{
		Name: "Approach", Width: side, Height: side, Bare: true,
		Outposts: []terrain.Outpost{{Name: "Outpost", Location: locationOf(pad)}}, Spawns: []terrain.Tile{tile(1, 1)},
	})
	if err != nil {
		return nil, err
	}
	return &approach{measureDrives(level.Ground, []terrain.Tile{pad})}, nil
}

func locationOf(pad terrain.Tile) terrain.Tile { return pad.Sub(terrain.Outpost{}.PadCentre()) }

// drive returns how long the way is from a tile to a pad, or 0 if the outpost blocks that tile.
func (a *approach) drive(from, pad terrain.Tile) (drive [measures]int) {
	offset := from.Sub(pad)
	// From farther away, the way leads straight at the pad until it comes within reach.
	near := offset
	if far := offset.Steps(terrain.Tile{}); far > approachReach {
		near = tile(offset.X*approachReach/far, offset.Y*approachReach/far)
	}
	dx, dy := lattice.Abs(offset.X-near.X), lattice.Abs(offset.Y-near.Y)
	known := &a.Cells[(near.Y+approachReach)*a.Width+near.X+approachReach]
	for measure := range measures {
		drive[measure] = int(known[measure][0]) + straightCost*lattice.Abs(dx-dy) + stepCost(measure, terrain.NorthEast)*min(dx, dy)
	}
	return drive
}

// lane returns the tiles of a shortest way from a tile to a pad. Of several, it takes the straightest.
func (a *approach) lane(from, pad terrain.Tile) []terrain.Tile {
	lane := []terrain.Tile{from}
	for at := from; at != pad; lane = append(lane, at) {
		here, best, least := a.drive(at, pad)[byLength], at, lattice.Far
		for d := range terrain.Directions {
			next := at.Add(d.Offset())
			drive := a.drive(next, pad)[byLength]
			if cost := 512*(drive+stepCost(byLength, d)-here) + lattice.FromLine(next, from, pad); drive > 0 && drive < here && cost < least {
				best, least = next, cost
			}
		}
		if best == at {
			break
		}
		at = best
	}
	return lane
}
