package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/host/match"
	"github.com/panzer8/panzer8/game/internal/host/save"
	"github.com/panzer8/panzer8/game/internal/host/server"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/menus"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/shell/saves"
	"github.com/panzer8/panzer8/game/internal/userdir"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

const autosaveInterval = 5 * unit.Minute

// Resume goes on with a saved game. After an error the current screen, which may be another game, is as it was.
func (n *Navigator) Resume(file userdir.File) error {
	return n.startAtOnce(func(context.Context, func(string, int)) (menus.Loaded, error) {
		header, _ := save.Describe(file) // Load tells of a fault
		set, err := n.env.DataFor(header.Data)
		if err != nil {
			return menus.Loaded{}, err
		}
		inForce := soloSettings(n.env.Settings)
		game, err := save.Load(file, set, server.Options{Settings: inForce, Log: n.env.Log, OneRound: true})
		return n.loadedOn(set, game, func() (node.Node, error) { return n.playSaved(game, inForce) }), err
	})
}

// playSaved gives the player their old slot, or a new one in a game that bots played alone.
func (n *Navigator) playSaved(game *match.Match, inForce *settings.Settings) (node.Node, error) {
	seat, player := n.newSeat(""), game.Viewer()
	free := func(p world.Player) bool { return !p.Status.Present() && p.Plan.Use == rules.SlotOpen }
	switch w := player.World; {
	case w.Me != rules.Nobody:
		game.AddObserver(seat.options) // a recording needs the whole state, which only a newcomer is told
	case w.Phase == world.RoundOver:
		return nil, errors.New("the bots have played this game to its end")
	case !slices.ContainsFunc(w.Players, free):
		return nil, errors.New("bots have every slot of this game, so only --simulate can go on with it")
	default:
		seat.options.Spectate = false
		player = game.Join(seat.options)
	}
	return n.playAlone(seat, game, player, inForce)
}

// underWay reports whether the seat is in a skirmish whose round is being played.
func (s *seat) underWay() bool {
	return s.skirmish != nil && s.skirmish.Viewer().World.Phase == world.Playing
}

// save writes the seat's skirmish to a file, with a picture of the play screen.
func (s *seat) save(file userdir.File) error {
	if !s.underWay() {
		return errors.New("the game can be saved only while a round is being played")
	}
	env := s.navigator.env
	picture := gfx.NewScreen(env.Nodes.Size().X, env.Nodes.Size().Y)
	s.screen.Draw(picture)
	return save.Write(file, s.skirmish, saves.Photograph(picture, env.Theme.Palette))
}

// saveAndTell is save for when the player has asked for it.
func (s *seat) saveAndTell(file userdir.File) error {
	err := s.save(file)
	if err == nil {
		s.tell("Saved as " + file.Name())
	}
	return err
}

// suggestedName names a game by its mission or map, and its time. A generated map's name has colons, which a file's cannot.
func (s *seat) suggestedName() string {
	w := s.skirmish.Viewer().World
	title := strings.ReplaceAll(cmp.Or(w.Mission.Title, w.Setup.Map), ":", " ")
	return fmt.Sprintf("%s %dm%02ds", title, w.Clock/unit.Minute, w.Clock%unit.Minute/unit.Second)
}

// stepSkirmish plays a tick. An autosave comes before it, while the screen is still in step with the world.
func (s *seat) stepSkirmish() error {
	if clock := s.skirmish.Viewer().World.Clock; clock > 0 && clock%autosaveInterval == 0 {
		s.autosave()
	}
	return s.skirmish.Step()
}

// autosave saves a skirmish that is under way, and no other game.
func (s *seat) autosave() {
	if !s.underWay() {
		return
	}
	if err := s.save(s.navigator.Menus.Saves.Automatic()); err != nil {
		s.navigator.env.Log.Warn("no autosave", "error", err)
		s.tell(err.Error())
	}
}

// tell shows a line among the game's messages.
func (s *seat) tell(text string) {
	select {
	case s.warnings <- text:
	default:
	}
}

// Close saves the skirmish that the program ends in. Call it before the screens are closed.
func (n *Navigator) Close() {
	if s := n.seated; s != nil && s.screen == n.env.Nodes.Current() {
		s.autosave()
	}
}

// quickKey acts on the quick-save and quick-load keys in a game, and reports whether it did.
func (n *Navigator) quickKey(event input.KeyEvent) (taken bool) {
	s, keys, file := n.seated, &n.env.Settings.Keys, n.Menus.Saves.Quick()
	if s == nil || s.screen != n.env.Nodes.Top() || s.screen.Needs().Text || !event.Pressed(keys.QuickSave) && !event.Pressed(keys.QuickLoad) {
		return false
	}
	var err error
	switch {
	case s.skirmish == nil:
		s.tell("Only a game that you play alone can be saved and loaded")
	case event.Key == keys.QuickSave:
		err = s.saveAndTell(file)
	case !file.Exists():
		s.tell("There is no quick save yet")
	default:
		err = n.Resume(file)
	}
	if err != nil {
		n.env.ShowProblem("Quick save", err.Error())
	}
	return true
}
