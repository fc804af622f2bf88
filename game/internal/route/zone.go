package route

import (
	"math"
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

const sectorSize = 16

type zoneID int32

const noZone zoneID = 0

// zone is a connected piece of one sector.
type zone struct {
	bounds area
	centre terrain.Tile // the tile of its own that is nearest its middle
	links  []link
}

type link struct {
	to   zoneID
	cost Cost // from centre to centre
}

func (p *Planner) findZones() {
	p.zones = make([]zone, 1)
	var tiles []terrain.Tile
	for node, weight := range p.weights {
		if weight != 0 && p.zoneAt[node] == noZone {
			tiles = p.floodZone(tiles[:0], terrain.Tile{X: node % int(p.width), Y: node / int(p.width)})
			p.zones = append(p.zones, p.describeZone(tiles))
		}
	}
}

// floodZone gives the next zone's id to all that start reaches within its sector. It appends those tiles,
// and links the zone to the older ones that it touches.
func (p *Planner) floodZone(tiles []terrain.Tile, start terrain.Tile) []terrain.Tile {
	id := zoneID(len(p.zones))
	corner := terrain.Tile{X: start.X - start.X%sectorSize, Y: start.Y - start.Y%sectorSize}
	sector := area{corner, corner.Add(terrain.Tile{X: sectorSize - 1, Y: sectorSize - 1})}
	p.zoneAt[p.node(start)] = id
	tiles = append(tiles, start)
	for i := 0; i < len(tiles); i++ {
		for _, offset := range &p.offsets {
			next := tiles[i].Add(offset)
			if !p.ground.Contains(next) || p.weights[p.node(next)] == 0 {
				continue
			}
			switch other := p.zoneAt[p.node(next)]; {
			case other == noZone && sector.contains(next):
				p.zoneAt[p.node(next)] = id
				tiles = append(tiles, next)
			case other != noZone && other != id:
				if links := &p.zones[other].links; len(*links) == 0 || (*links)[len(*links)-1].to != id {
					*links = append(*links, link{to: id})
				}
			}
		}
	}
	return tiles
}

func (p *Planner) describeZone(tiles []terrain.Tile) zone {
	z := zone{bounds: areaOf(tiles[0])}
	var sum terrain.Tile
	for _, tile := range tiles {
		z.bounds, sum = z.bounds.union(areaOf(tile)), sum.Add(tile)
	}
	middle := areaOf(terrain.Tile{X: sum.X / len(tiles), Y: sum.Y / len(tiles)})
	price := func(t terrain.Tile) int {
		return int(middle.estimate(t) + stepCost(p.weights[p.node(t)], terrain.East))
	}
	z.centre = slices.MinFunc(tiles, func(a, b terrain.Tile) int { return price(a) - price(b) })
	return z
}

// priceLinks measures each link, which so far leads from an older zone to a newer one only, and adds the way back.
func (p *Planner) priceLinks() {
	for id := len(p.zones) - 1; id > 0; id-- {
		z := &p.zones[id]
		for i := range z.links {
			other := &p.zones[z.links[i].to]
			p.search(&query{from: z.centre, goal: areaOf(other.centre), window: z.bounds.union(other.bounds)})
			z.links[i].cost = p.marks[p.node(other.centre)].cost
			other.links = append(other.links, link{to: zoneID(id), cost: z.links[i].cost})
		}
	}
}

// signposts says for each zone which comes next on the way to one goal zone.
type signposts struct {
	goal zoneID
	next []zoneID
}

// keptSignposts is how many goals' signposts are remembered. A group shares a few.
const keptSignposts = 64

func (p *Planner) signpostsTo(goal zoneID) []zoneID {
	for i := range p.signposts {
		if p.signposts[i].goal == goal {
			return p.signposts[i].next
		}
	}
	posts := &p.signposts[p.oldestSignposts]
	p.oldestSignposts = (p.oldestSignposts + 1) % keptSignposts
	if posts.next == nil {
		posts.next = make([]zoneID, len(p.zones))
	}
	posts.goal = goal
	p.searchZones(goal, posts.next)
	return posts.next
}

// searchZones runs Dijkstra's search outward from goal. It leaves next alone for zones that cannot reach it.
func (p *Planner) searchZones(goal zoneID, next []zoneID) {
	for i := range p.zoneMarks {
		p.zoneMarks[i] = mark{cost: math.MaxInt32}
	}
	p.zoneMarks[goal].cost = 0
	p.frontier = p.frontier[:0]
	p.frontier.push(int32(goal), 0, 0)
	for len(p.frontier) > 0 {
		id := zoneID(p.frontier.pop())
		here := &p.zoneMarks[id]
		if here.closed {
			continue
		}
		here.closed = true
		p.work++
		for _, l := range p.zones[id].links {
			if cost := here.cost + l.cost; cost < p.zoneMarks[l.to].cost {
				p.zoneMarks[l.to].cost, next[l.to] = cost, id
				p.frontier.push(int32(l.to), cost, 0)
			}
		}
	}
}
