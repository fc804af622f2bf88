package hud

import (
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const (
	messageColumns = 74 // what the history's text screen holds beside its scroll bar
	messagePitch   = 16
	messageMargin  = 4
	messageLife    = 30 * time.Second
	messagesShown  = 12
	messagesKept   = 1000
	// jumpGap is the longest pause between two presses of the key that step on to an older message.
	jumpGap = 3 * time.Second
)

// tone is the kind of a message, which gives it its colour.
type tone uint8

const (
	toneNotice tone = iota
	toneServer
	toneChat
	toneAllies
	toneAdvice
	toneAlarm
)

// messages is the recent lines at the top left, and the window with all of them.
type messages struct {
	hud     *HUD
	lines   []messageLine
	history *ui.View
	page    ui.TextPage

	visited  int // how many of the newest places the key has been to
	jumpedAt time.Duration

	level    *terrain.Level
	darkChat bool // the map's style asks for dark letters, as on snow
}

type messageLine struct {
	text   string
	tone   tone
	flag   *wire.Flag // the speaker's, on the first line of what they said
	place  terrain.Pixel
	placed bool
	born   time.Duration
	area   image.Rectangle // where it was last drawn, if it is recent
}

func (h *HUD) newMessages() *messages {
	const width, height, margin = 630, 350, 10
	m := &messages{hud: h, page: ui.TextPage{Rect: ui.Rect(margin, ui.TitleHeight+6, width-2*margin, 20*messagePitch)}}
	recent := h.desktop.Add(&ui.View{Name: "messages", Ghost: true, Place: wholeScreen})
	recent.Add(&ui.Canvas{Rect: everywhere(), Paint: m.paint})
	recent.Show()

	m.history = h.desktop.Add(&ui.View{
		Name: "history", Title: "Messages", Framed: true, Movable: true, Keyboard: true,
		Place: ui.Centered(width, height), OnEsc: m.toggleHistory,
	})
	m.history.Add(&m.page)
	return m
}

// Print shows a notice to the local player.
func (h *HUD) Print(text string) { h.messages.add(text, toneNotice, nil) }

// PrintAt shows a notice that leads to a place.
func (h *HUD) PrintAt(place terrain.Pixel, text string) { h.messages.addAt(place, text, toneAdvice) }

// ClearMessages forgets all messages, as after a jump in a replay.
func (h *HUD) ClearMessages() {
	h.messages.lines, h.messages.page.Lines = nil, nil
	h.radio.reset()
}

func (m *messages) add(text string, tone tone, speaker *world.Player) {
	first := messageLine{text: text, tone: tone}
	if speaker != nil {
		first.flag = new(speaker.Flag)
	}
	m.wrap(first)
}

// addAt adds a message that leads to a place.
func (m *messages) addAt(place terrain.Pixel, text string, tone tone) {
	m.visited = 0
	m.wrap(messageLine{text: text, tone: tone, place: place, placed: m.hud.commander != nil})
}

func (m *messages) wrap(line messageLine) {
	for _, part := range m.keep(line.text) {
		line.text, line.born = part, m.hud.now
		m.lines = append(m.lines, line)
		line = messageLine{tone: line.tone}
	}
	m.lines = slices.Delete(m.lines, 0, max(len(m.lines)-messagesKept, 0))
}

// keep puts a text into the history, and returns its lines.
func (m *messages) keep(text string) []string {
	face := m.hud.theme.Font
	parts := face.Wrap(text, messageColumns*face.Cell().X)
	for _, part := range parts {
		m.page.Lines = append(m.page.Lines, " "+part) // the blank keeps a player's "# " from making a heading
	}
	m.page.Lines = slices.Delete(m.page.Lines, 0, max(len(m.page.Lines)-messagesKept, 0))
	return parts
}

func (m *messages) toggleHistory() {
	m.history.Toggle()
	m.history.Focus(&m.page)
	m.page.ScrollToEnd()
}

// update forgets the places of the last map, and takes the look of the next.
func (m *messages) update() {
	w := m.hud.world
	if m.hud.now-m.jumpedAt > jumpGap {
		m.visited = 0
	}
	if w.Level == m.level || w.Level == nil {
		return
	}
	for i := range m.lines {
		m.lines[i].placed = m.lines[i].placed && m.level == nil
	}
	_, style, err := m.hud.config.Data.MapStyle(w.Level, w.MapStyle)
	m.level, m.darkChat = w.Level, err == nil && style.DarkChat // the battle tells of a broken style
}

// recent returns the lines that are still to be seen.
func (m *messages) recent() []messageLine {
	lines := m.lines[max(len(m.lines)-messagesShown, 0):]
	for len(lines) > 0 && m.hud.now-lines[0].born > messageLife {
		lines = lines[1:]
	}
	return lines
}

// next returns the line that the key leads to, or nil: the newest with a place, and then in turn the older ones on screen.
func (m *messages) next() *messageLine {
	oldest, skip := len(m.lines)-len(m.recent()), m.visited
	for i := len(m.lines) - 1; i >= 0 && (i >= oldest || m.visited == 0); i-- {
		if !m.lines[i].placed {
			continue
		}
		if skip--; skip < 0 {
			return &m.lines[i]
		}
	}
	return nil
}

func (m *messages) jump() {
	line := m.next()
	if line == nil {
		return
	}
	m.hud.commander.LookAt(line.place)
	m.visited, m.jumpedAt = m.visited+1, m.hud.now
	if m.next() == nil {
		m.visited = 0
	}
}

// placeAt returns the place of the message that lies at a point of the screen, if it has one.
func (m *messages) placeAt(point image.Point) (place terrain.Pixel, found bool) {
	for _, line := range m.recent() {
		if line.placed && point.In(line.area) {
			return line.place, true
		}
	}
	return place, false
}

// room returns the top and bottom of the column that the chat line and the messages share. It makes way for the ranking.
func (m *messages) room() (top, bottom int) {
	h, lines := m.hud, m.recent()
	top, bottom = h.infoBar.height()+messageMargin, h.screen.Y-minimapSide
	if objectives := h.objectives.view; objectives.Visible() {
		top = objectives.Bounds.Max.Y + messageMargin
	}
	for _, box := range [...]*ui.View{h.hints.view, h.radio.view} {
		if box.Visible() {
			bottom = min(bottom, box.Bounds.Min.Y)
		}
	}
	wanted := ui.Rect(0, top, 0, len(lines)*messagePitch)
	for i := range lines {
		wanted.Max.X = max(wanted.Max.X, m.width(&lines[i]))
	}
	if chat := h.chat.view; chat.Visible() {
		wanted.Max = image.Pt(max(wanted.Max.X, chat.Bounds.Dx()), wanted.Max.Y+chat.Bounds.Dy()+2)
	}
	switch ranking := h.ranking.view.Bounds; {
	case !h.ranking.view.Visible() || !ranking.Overlaps(wanted):
		return top, bottom
	case ranking.Min.Y-top > bottom-ranking.Max.Y:
		return top, ranking.Min.Y
	default:
		return ranking.Max.Y + 2, bottom
	}
}

// width leaves room for a flag or a key before the text.
func (m *messages) width(line *messageLine) int {
	width := m.hud.theme.Font.Width(line.text) + 2*messageMargin
	if line.flag != nil || line.placed {
		width += wire.FlagWidth + messageMargin
	}
	return width
}

func (m *messages) paint(dst *gfx.Surface, state ui.State) {
	y, bottom := m.room()
	if m.hud.chat.view.Visible() {
		y += chatLineHeight + 2
	}
	lines, next := m.recent(), m.next()
	for i := range lines {
		line := &lines[i]
		if line.area = (image.Rectangle{}); m.history.Visible() || y+(len(lines)-i)*messagePitch > bottom {
			continue
		}
		line.area = ui.Rect(0, y, m.width(line), messagePitch)
		m.paintLine(dst, line, line == next, state.Pointer.In(line.area))
		y += messagePitch
	}
}

func (m *messages) paintLine(dst *gfx.Surface, line *messageLine, next, pointed bool) {
	theme := m.hud.theme
	if m.darkChat {
		dst.FillRect(line.area, theme.Colors.Gray224)
	} else {
		dst.LookupRect(line.area, theme.Tables.DarkGray)
	}
	badge := ui.Rect(messageMargin, line.area.Min.Y+1, wire.FlagWidth, wire.FlagHeight)
	switch {
	case line.flag != nil:
		drawFlag(dst, badge.Min, line.flag)
	case line.placed:
		m.paintKey(dst, badge, next, pointed)
	}
	theme.Write(dst, line.area.Inset(messageMargin), line.text, ui.Right, m.ink(line.tone))
}

// paintKey draws a key cap, with the key's name on the message that it leads to next, and an arrow on the others.
func (m *messages) paintKey(dst *gfx.Surface, area image.Rectangle, next, pointed bool) {
	look, name := m.hud.steel, string(m.hud.settings.Keys.JumpToMessage)
	ink := look.amber
	if pointed {
		ink = look.ink
	}
	if !next || name == "" || look.font.Width(name) > area.Dx()-2 {
		name = ">"
	}
	dst.FillRect(area, look.face)
	bevel(dst, area, look.glint, look.well)
	look.write(dst, area, name, ui.Center, ink)
}

func (m *messages) ink(tone tone) palette.Index {
	c := m.hud.theme.Colors
	if m.darkChat {
		return [...]palette.Index{
			toneNotice: c.DarkBlue, toneServer: c.DarkBlue, toneChat: c.Black, toneAllies: c.DarkGreen, toneAdvice: c.Brown, toneAlarm: c.DarkRed,
		}[tone]
	}
	look := m.hud.steel
	return [...]palette.Index{
		toneNotice: c.Cyan, toneServer: c.UnitAqua, toneChat: c.White, toneAllies: c.Yellow, toneAdvice: look.amber, toneAlarm: look.bad,
	}[tone]
}
