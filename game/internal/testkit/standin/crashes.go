package standin

import (
	"bytes"
	"slices"
	"strings"
	"time"
)

// crashes follows a game as the real client does, as far as it takes to tell what would crash or mislead that.
type crashes struct {
	styles  int
	players []int // each one's style
	types   []tank
	units   map[int]*tank
	slot    []byte // empty before YourId
	joined  bool

	settled time.Duration // from when on no backlog bunches the steps
}

type tank struct {
	owner, maxHitPoints, rate, factor int
	arrives                           time.Duration // at the end of its announced steps
}

// sizes are those of the messages that have one size. It is never changed.
var sizes = map[kind]int{
	keyChange: 3, pingResult: 6, gameSetup: 275, playerState: 39, styleSync: 4, flagSync: 283, unitCreate: 14, unitCreateFull: 62,
	setSpeed: 8, 0x04_06: 6, 0x04_07: 6, 0x04_08: 6, 0x04_0c: 4, superUnit: 18, armySpeed: 6, armyReload: 6,
	0x07_03: 5, 0x07_04: 5, 0x09_00: 18, 0x09_01: 11,
}

// hear judges a frame that came at some time since the connection began.
func (c *crashes) hear(at time.Duration, frame message) error {
	for _, m := range frame.items() {
		if size, fixed := sizes[m.kind()]; fixed && len(m) != size {
			return faultf("message %d/%d of %d bytes", m[0], m[1], len(m))
		}
		if frame.kind() == multi && (m.kind() == opcodes || m.kind() == profile || m.kind() == keyChange || m[0] == 10) {
			return faultf("message %d/%d in a Multi", m[0], m[1])
		}
		if err := c.apply(at, m); err != nil {
			return err
		}
	}
	return nil
}

func (c *crashes) apply(at time.Duration, m message) error {
	switch kind := m.kind(); {
	case kind == gameSetup:
		return c.setUp(m)
	case kind == yourID:
		c.slot = m[2:3]
	case kind == pingResult && c.slot == nil:
		return faultf("a ping before a slot")
	case kind == progress:
		c.joined = c.joined || m[2] == stageDone
	case kind == profile:
		return c.addType(m)
	case kind == profileReset:
		c.types = nil
	case kind == cycleMap, kind == resetLogic:
		clear(c.units)
	case kind == playerState, kind == styleSync, kind == flagSync:
		return c.setPlayer(m)
	case kind == unitCreate, kind == unitCreateFull:
		return c.addUnit(m)
	case kind >= setSpeed && kind <= armyReload:
		return c.affect(at, m)
	case kind == opcodes:
		return c.play(at, m[2:])
	case kind == disown:
		return faultf("1122's id for Occupation")
	case m[0] == extraClass:
		return faultf("an extra that it has not asked for")
	}
	return nil
}

func text(field []byte) string {
	before, _, _ := bytes.Cut(field, []byte{0})
	return string(before)
}

func unitStyles(setup message) []string {
	return strings.Fields(strings.NewReplacer(",", " ", `"`, " ").Replace(text(setup[55:231])))
}

func (c *crashes) setUp(m message) error {
	shipped := strings.Fields("danisch desert martian metro night nva nva2 original platane platane2 scorched surpat tiger urban woodland")
	styles := unitStyles(m)
	switch {
	case m.u16(2) > 57:
		return faultf("%d players", m.u16(2))
	case !slices.Contains(strings.Fields("Desert IcyWinter Martian Moonlight Scorched SummerDay"), text(m[38:55])):
		return faultf("the map style %q", text(m[38:55]))
	case len(styles) == 0 || slices.ContainsFunc(styles, func(name string) bool { return !slices.Contains(shipped, name) }):
		return faultf("the unit styles %q", styles)
	}
	c.styles, c.players, c.units = len(styles), make([]int, m.u16(2)), map[int]*tank{}
	return nil
}

func (c *crashes) addType(m message) error {
	numbers := m[4+m.u16(2)+2:]
	c.types = append(c.types, tank{maxHitPoints: numbers.u16(0), factor: int(numbers[8]), rate: int(numbers[9])})
	texts := numbers[13:]
	for range 4 { // the sprites follow the portrait
		if texts = texts[2+texts.u16(0):]; bytes.ContainsRune(texts[2:2+texts.u16(0)], '/') {
			return faultf("the sprite %s", texts[2:2+texts.u16(0)])
		}
	}
	return nil
}

func (c *crashes) setPlayer(m message) error {
	switch {
	case int(m[2]) >= len(c.players):
		return faultf("slot %d of %d", m[2], len(c.players))
	case m.kind() == playerState:
		c.players[m[2]] = int(m[37])
	case m.kind() == styleSync:
		c.players[m[2]] = int(m[3])
	}
	return nil
}

func (c *crashes) addUnit(m message) error {
	full, kind := m.kind() == unitCreateFull, int(m[13])
	if full {
		kind = int(m[59])
	}
	if int(m[2]) >= len(c.players) || kind >= len(c.types) {
		return faultf("a unit of slot %d and type %d", m[2], kind)
	}
	unit, style := c.types[kind], c.players[m[2]]
	unit.owner = int(m[2])
	if full {
		unit.rate, unit.factor, style = m.u16(39), m.u16(41), max(style, int(m[60]))
	}
	switch {
	case style >= c.styles:
		return faultf("a unit of style %d", style)
	case full && m.u32(13) > 35:
		return faultf("a hull angle of %d", m.u32(13))
	}
	c.units[m.u16(3)] = &unit
	return unit.checkSpeed()
}

func (t *tank) checkSpeed() error {
	if t.rate == 0 || t.factor == 0 || 32%t.factor != 0 {
		return faultf("a speed of %d times %d", t.rate, t.factor)
	}
	return nil
}

func (c *crashes) affect(at time.Duration, m message) error {
	unit := c.units[m.u16(2)]
	switch {
	case unit == nil:
		return faultf("message 4/%d for a unit that it does not have", m[1])
	case m.kind() == setSpeed:
		if c.timed(at) && at+loop < unit.arrives && m.u16(6) != unit.factor {
			return faultf("a new factor in mid-step")
		}
		unit.rate, unit.factor = m.u16(4), m.u16(6)
	case m.kind() == superUnit:
		unit.rate = m.u16(4)
	case m.kind() == armySpeed:
		for _, other := range c.units {
			if other.owner == unit.owner {
				other.rate = min(other.rate+other.rate/5, m.u16(4))
			}
		}
	}
	return unit.checkSpeed()
}

// timed reports whether the times at which frames come are those at which things happen.
func (c *crashes) timed(at time.Duration) bool { return c.settled > 0 && at > c.settled }

func (c *crashes) play(at time.Duration, records message) error {
	const move, fire, hitPoints, destruct = 1, 4, 6, 7
	for len(records) > 0 {
		size := map[byte]int{move: 10, 2: 9, 3: 7, fire: 8, hitPoints: 6, destruct: 4}[records[0]]
		if size == 0 || size > len(records) || records[3] != 0 {
			return faultf("opcode %d", records[0])
		}
		switch op, unit := records[0], c.units[records.u16(1)]; {
		case unit == nil:
		case !c.joined && (op == fire || op == destruct || op == hitPoints && 2*records.i16(4) < unit.maxHitPoints):
			return faultf("opcode %d before the end of the join", op)
		case op == destruct:
			delete(c.units, records.u16(1))
		case op == move && c.timed(at):
			step := time.Second * 32 / time.Duration(unit.rate*unit.factor)
			if unit.arrives = max(unit.arrives, at) + step; unit.arrives > at+3*step {
				return faultf("unit %d outruns its speed, and skips tiles", records.u16(1))
			}
		}
		records = records[size:]
	}
	return nil
}
