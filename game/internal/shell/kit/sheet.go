package kit

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// NewSheet returns a page to lay over a game or a replay, and the area for its controls. Of the tabs, which run from the
// left, the one named current is selected. The exits run from the right. Esc closes the sheet.
func NewSheet(env *Env, current string, tabs, exits []Action) (*Panel, image.Rectangle) {
	p := NewPanel(env, env.CurrentTheme().OnPaper(), &ui.View{
		Name: current, Place: ui.Centered(PaperWidth, TabHeight+PaperHeight), OnEsc: env.Nodes.CloseOverlay,
	})
	paper := ui.Rect(0, TabHeight, PaperWidth, PaperHeight)
	p.AddPaper(paper)

	left, right := PaperMargin, PaperWidth-PaperMargin
	for _, tab := range tabs {
		button := p.AddTab(image.Pt(left, 0), tab.Text, tab.Do)
		button.Selected, left = tab.Text == current, button.Rect.Max.X+1
	}
	for _, exit := range exits {
		right = p.AddTabLeftOf(image.Pt(right, 0), exit.Text, exit.Do).Rect.Min.X - 1
	}
	return p, paper.Inset(PaperMargin)
}
