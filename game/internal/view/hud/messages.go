package hud

import (
	"image"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/palette"
)

const (
	messageColumns = 74 // what the history's text screen holds beside its scroll bar
	messagePitch   = 16
	messageLife    = 30 * time.Second
	messagesShown  = 12
	messagesKept   = 1000
	chatLineTop    = ui.InfoBarHeight + 4
)

// messages is the recent lines at the top left, and the window with all of them.
type messages struct {
	hud     *HUD
	lines   []messageLine
	history *ui.View
	page    ui.TextPage
}

type messageLine struct {
	text  string
	color palette.Index
	flag  *wire.Flag // the speaker's, on the first line of what they said
	born  time.Duration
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
func (h *HUD) Print(text string) { h.messages.add(text, h.theme.Colors.Cyan, nil) }

// ClearMessages forgets all messages, as after a jump in a replay.
func (h *HUD) ClearMessages() { h.messages.lines, h.messages.page.Lines = nil, nil }

func (m *messages) add(text string, color palette.Index, speaker *world.Player) {
	face := m.hud.theme.Font
	for i, part := range face.Wrap(text, messageColumns*face.Cell().X) {
		line := messageLine{text: part, color: color, born: m.hud.now}
		if i == 0 && speaker != nil {
			flag := speaker.Flag
			line.flag = &flag
		}
		m.lines = append(m.lines, line)
		m.page.Lines = append(m.page.Lines, " "+part) // the blank keeps a player's "# " from making a heading
	}
	excess := max(len(m.lines)-messagesKept, 0)
	m.lines, m.page.Lines = slices.Delete(m.lines, 0, excess), slices.Delete(m.page.Lines, 0, excess)
}

func (m *messages) toggleHistory() {
	m.history.Toggle()
	m.history.Focus(&m.page)
	m.page.ScrollToEnd()
}

func (m *messages) paint(dst *gfx.Surface, _ ui.State) {
	if m.history.Visible() {
		return
	}
	theme := m.hud.theme
	y := chatLineTop
	if m.hud.chat.view.Visible() {
		y += chatLineHeight + 2
	}
	for _, line := range m.lines[max(len(m.lines)-messagesShown, 0):] {
		if m.hud.now-line.born > messageLife {
			continue
		}
		at := image.Pt(4, y+(messagePitch-theme.Font.Cell().Y)/2)
		if line.flag != nil {
			at.X += wire.FlagWidth + 4
		}
		dst.LookupRect(ui.Rect(0, y, at.X+theme.Font.Width(line.text)+4, messagePitch), theme.Tables.DarkGray)
		if line.flag != nil {
			drawFlag(dst, image.Pt(4, y+1), line.flag)
		}
		theme.Font.Draw(dst, at, line.text, line.color)
		y += messagePitch
	}
}
