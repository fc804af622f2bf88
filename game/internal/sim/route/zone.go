package route

import (
	"slices"

	"github.com/panzer8/panzer8/game/terrain"
)

const sectorSize = 16

type zoneID int32

const noZone zoneID = 0

// zone is a connected piece of one sector, all of one weight.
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
			p.zones = append(p.zones, describeZone(tiles))
		}
	}
}

// floodZone gives the next zone's id to the piece that start lies in, appends its tiles, and links older zones that it touches to it.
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
			case other == noZone && sector.contains(next) && p.weights[p.node(next)] == p.weights[p.node(start)]:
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

func describeZone(tiles []terrain.Tile) zone {
	z := zone{bounds: areaOf(tiles[0])}
	var sum terrain.Tile
	for _, tile := range tiles {
		z.bounds, sum = z.bounds.union(areaOf(tile)), sum.Add(tile)
	}
	middle := areaOf(terrain.Tile{X: sum.X / len(tiles), Y: sum.Y / len(tiles)})
	z.centre = slices.MinFunc(tiles, func(a, b terrain.Tile) int { return int(middle.estimate(a) - middle.estimate(b)) })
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

// addShortcuts links zones that have a neighbour in common, where the way between them beats going by its centre.
// Without them, chains would overrate ground that is cut into odd pieces, and go round it.
func (p *Planner) addShortcuts() {
	type shortcut struct {
		from zoneID
		link
	}
	var found []shortcut
	for id := range zoneID(len(p.zones)) {
		z := &p.zones[id]
		for _, old := range p.secondNeighbours(id) {
			other := &p.zones[old.to]
			goal, worthwhile := areaOf(other.centre), old.cost-old.cost/16
			if goal.estimate(z.centre) >= worthwhile {
				continue
			}
			q := query{from: z.centre, goal: goal, window: z.bounds.union(other.bounds).grown(sectorSize/2, p.ground), limit: worthwhile}
			if end, ok := p.search(&q); ok {
				found = append(found, shortcut{id, link{old.to, p.marks[p.node(end)].cost}})
			}
		}
	}
	for _, s := range found {
		p.zones[s.from].links = append(p.zones[s.from].links, s.link)
		p.zones[s.to].links = append(p.zones[s.to].links, link{s.from, s.cost})
	}
}

// secondNeighbours returns the newer zones that are two links from a zone, each with the least cost of those links.
func (p *Planner) secondNeighbours(id zoneID) []link {
	var second []link
	leadsTo := func(to zoneID) func(link) bool { return func(l link) bool { return l.to == to } }
	for _, first := range p.zones[id].links {
		for _, next := range p.zones[first.to].links {
			if next.to <= id || slices.ContainsFunc(p.zones[id].links, leadsTo(next.to)) {
				continue
			}
			if i := slices.IndexFunc(second, leadsTo(next.to)); i >= 0 {
				second[i].cost = min(second[i].cost, first.cost+next.cost)
			} else {
				second = append(second, link{next.to, first.cost + next.cost})
			}
		}
	}
	return second
}
