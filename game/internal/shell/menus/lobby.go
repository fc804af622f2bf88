package menus

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/lobby"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

const lobbyLeft, lobbyWidth = 20, 760

// lobbyPage is what a skirmish, a host and a guest share: the map on the right, and room for the slots and more on the left.
type lobbyPage struct {
	*page
	board        *lobby.Board
	upper, lower image.Rectangle
}

// newLobbyPaper returns an empty page in the game's palette, so that the map and the players' colours are those of the battle.
func (m *Menus) newLobbyPaper() *lobbyPage {
	p := &lobbyPage{page: m.newPageInGameColors()}
	p.addPaper(ui.Rect(lobbyLeft, paperTop, lobbyWidth, kit.PaperHeight))
	p.upper = ui.Rect(p.area.Min.X, p.area.Min.Y, p.area.Dx()-lobby.PreviewSide-kit.ColumnGap, lobby.SlotsHeight)
	p.lower = image.Rect(p.upper.Min.X, p.upper.Max.Y+8, p.upper.Max.X, p.area.Max.Y)
	return p
}

// addMap adds the room's map, and below it how the game is won.
func (p *lobbyPage) addMap(room lobby.Room, goal func() string) {
	p.board = lobby.NewBoard(p.Panel, room)
	column := p.area
	column.Min.X = column.Max.X - lobby.PreviewSide
	f := p.Form(column, 32)
	p.board.AddMap(f)
	f.Heading("TO WIN")
	p.View.Add(&ui.Label{Rect: f.Free, Value: goal})
}

// addRules adds all the rules in two columns. Of a game that others have joined, the ground is settled.
func (p *lobbyPage) addRules(area image.Rectangle, onChange func(key, value string), settled bool) {
	const labelWidth = 88
	leftArea, rightArea := kit.Halves(area)
	left, right := newForm(p.Panel, leftArea, labelWidth), newForm(p.Panel, rightArea, labelWidth)
	left.OnChange = onChange
	left.Heading("RULES")
	left.addGoal(p.board.Outposts)
	p.View.EnabledWhile(func() bool { return !settled }, func() {
		right.Heading("FORCES AND GROUND")
		right.addGround()
	})
}

func (p *lobbyPage) chosenGoal() string { return goalOf(termsOn(p.Env.Settings, p.board.Outposts())) }

func (p *lobbyPage) Draw(screen *gfx.Surface) {
	if p.board != nil { // a mission's lobby has none
		p.board.Refresh()
	}
	p.page.Draw(screen)
}
