// Package hud is the views that lie over a battle: info bar, messages, minimap, production, ranking and the rest.
// It only reads the world, and serves both play and playback.
package hud

import (
	"image"
	"log/slog"
	"time"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
)

// Config is what a HUD works with.
type Config struct {
	Theme  *ui.Theme
	Data   *data.Set
	Config *settings.Config
	Log    *slog.Logger
	Field  Field

	// The rest is optional.
	Client    *client.Client // nil in playback, where nothing can be said or ordered
	Spectator bool           // the flag picker stays shut: the player gets units only by opening it
	Clipboard ui.Clipboard
	Sound     *sound.Mixer
	Touch     func() bool       // the player uses a touch screen
	Footer    int               // how much of the bottom another view takes, beside the minimap
	Command   func(line string) // runs a chat line that starts with a slash
	Counters  func() []Counter  // more lines for the view of game counters
	Particles func() []Counter  // more lines for the view of memory and particles
}

// Field is the battle beneath the views.
type Field interface {
	DrawMinimap(dst *gfx.Surface)
	// MinimapMouse takes the mouse over the minimap, in the picture's coordinates. While a button is held the position
	// may lie outside. A right press that turns into dragging the window has no release.
	MinimapMouse(event input.MouseEvent)
	ToScreen(at terrain.Pixel) image.Point
}

// HUD is all the views of one game. Call Update first, since the other methods use the world that it was given.
type HUD struct {
	config   Config
	settings *settings.Settings
	theme    *ui.Theme
	desktop  ui.Desktop
	world    *world.World
	now      time.Duration // the sum of the time given to Update
	screen   image.Point
	missing  map[string]bool // pictures that the log has named

	steel      *steel
	commander  Commander // nil in playback
	watch      watch
	scheme     controlScheme
	wordingAge int // rises when the scheme changes

	infoBar     *infoBar
	pingBar     *pingBar
	panel       *panel
	messages    *messages
	chat        *chat
	minimap     *ui.View
	hints       *hints
	objectives  *objectives
	radio       *radio
	ranking     *ranking
	result      *result
	production  *production
	flags       *flagPicker
	stylePicker *ui.View
	counters    [2]*counterView
}

// New returns a HUD that shows the info bar, the messages and the minimap.
func New(config Config) *HUD {
	h := &HUD{config: config, settings: config.Config.Settings, theme: config.Theme, missing: map[string]bool{}}
	h.desktop = ui.Desktop{Theme: config.Theme, Clipboard: config.Clipboard}
	h.world, h.steel, h.watch = world.New(nil), newSteel(config.Theme), newWatch()
	h.messages, h.infoBar, h.hints, h.minimap = h.newMessages(), h.newInfoBar(), h.newHints(), h.newMinimap()
	h.pingBar, h.panel = h.newPingBar(), h.newPanel()
	h.objectives, h.radio = h.newObjectives(), h.newRadio()
	h.chat, h.ranking, h.result = h.newChat(), h.newRanking(), h.newResult()
	h.production, h.flags, h.stylePicker = h.newProduction(), h.newFlagPicker(), h.newStylePicker()
	h.counters = [...]*counterView{h.newGameCounters(), h.newMemoryCounters()}
	return h
}

// Update brings the views up to date with a world, once a frame.
func (h *HUD) Update(w *world.World, elapsed time.Duration) {
	h.world = w
	h.now += elapsed
	h.desktop.Backdrop = h.settings.Interface.Backdrop
	h.desktop.Idle(elapsed)
	h.infoBar.update(elapsed)
	h.pingBar.update()
	h.messages.update()
	h.keepWatch()
	h.panel.update()
	h.hints.update(elapsed)
	h.ranking.update()
	h.followControls()
	h.objectives.update()
	h.radio.update(elapsed)
	h.result.update()
	h.production.update()
	h.flags.update()
	for _, view := range h.counters {
		view.update()
	}
}

// Draw paints the views over the battle.
func (h *HUD) Draw(screen *gfx.Surface) {
	h.screen = screen.Size()
	h.production.drawTether(screen)
	h.desktop.Draw(screen)
}

// Key offers a key to the views, and reports whether they took it. They never take a key's release.
func (h *HUD) Key(event input.KeyEvent) (taken bool) {
	if !event.Down {
		return false
	}
	if h.desktop.Key(event) || h.chooseBackdrop(event.Key) {
		return true
	}
	action := h.actionOf(event.Key)
	if action == nil || event.Repeat || event.Mods.Has(input.ModAlt) {
		return false
	}
	action()
	return true
}

func (h *HUD) actionOf(key input.Key) func() {
	keys, playing := &h.settings.Keys, h.config.Client != nil
	switch {
	case key == keys.Ranking:
		return h.ranking.view.Toggle
	case key == keys.Minimap:
		return h.minimap.Toggle
	case key == keys.ChatHistory:
		return h.messages.toggleHistory
	case key == keys.Counters:
		return h.counters[0].view.Toggle
	case key == keys.Particles:
		return h.counters[1].view.Toggle
	case key == keys.PingBar && playing:
		return h.pingBar.view.Toggle
	case key == keys.Panel && h.commander != nil:
		return h.panel.toggle
	case key == keys.JumpToMessage && h.commander != nil:
		return h.messages.jump
	case key == keys.Chat && playing:
		return func() { h.chat.open(wire.ToAll) }
	case key == keys.TeamChat && playing:
		return func() { h.chat.open(wire.ToAllies) }
	case key == keys.Style && playing:
		return h.toggleStylePicker
	case key == keys.Flag && playing:
		return h.flags.toggle
	}
	return nil
}

// chooseBackdrop acts on the keys 1 to 4 while a window is held, and reports whether it did.
func (h *HUD) chooseBackdrop(key input.Key) bool {
	digit, _ := key.Digit()
	if !h.desktop.Dragging() || digit < 1 || digit > 4 {
		return false
	}
	h.save(func(s *settings.Settings) { s.Interface.Backdrop = settings.Backdrop(digit - 1) })
	return true
}

// Mouse offers a mouse event to the views, and reports whether they took it. They take a release only if they took its press.
func (h *HUD) Mouse(event input.MouseEvent) (taken bool) {
	if h.desktop.Mouse(event) {
		return true
	}
	place, found := h.messages.placeAt(event.Pos)
	if taken = found && event.Pressed(input.ButtonLeft); taken {
		h.commander.LookAt(place)
	}
	return taken
}

// Text gives typed text to the chat line.
func (h *HUD) Text(typed string) { h.desktop.Text(typed) }

// Typing reports whether the chat line has the keyboard.
func (h *HUD) Typing() bool { return h.desktop.Typing() }

// Covers reports whether a view that takes the mouse lies at p.
func (h *HUD) Covers(p image.Point) bool {
	_, onMessage := h.messages.placeAt(p)
	return onMessage || h.desktop.Covers(p)
}

// LetsEdgeScroll reports whether a pointer at p may scroll. The command panel's rim does, since it takes a whole edge.
func (h *HUD) LetsEdgeScroll(p image.Point) bool { return !h.desktop.Covers(p) || h.panel.onRim(p) }

// aboveDeck returns a place at the bottom of the battlefield, clear of the panels there.
func (h *HUD) aboveDeck(screen image.Point, width, height int) image.Rectangle {
	const gap = 4
	middle, bottom := screen.X/2, screen.Y-h.config.Footer
	if h.panel.deck.Visible() {
		middle, bottom = (screen.X+minimapSide-ledgerWidth)/2, screen.Y-deckHeight
	}
	return ui.Rect(middle-width/2, bottom-height-gap, width, height)
}

// me returns the local player, or nil for an observer.
func (h *HUD) me() *world.Player { return h.world.Player(h.world.Me) }

// playing reports whether the user commands units in a game that has begun.
func (h *HUD) playing() bool {
	me := h.me()
	return h.config.Client != nil && me != nil && me.Status == wire.Playing && !h.world.InLobby()
}

func (h *HUD) save(change func(*settings.Settings)) {
	if err := h.config.Config.Update(change); err != nil {
		h.config.Log.Warn("the change holds for this run only", "error", err)
	}
}

// picture returns a picture of the data, or nil for one that cannot be loaded, which it names once in the log.
func (h *HUD) picture(path string) *gfx.Surface {
	if h.missing[path] {
		return nil
	}
	picture, err := h.config.Data.Picture(path)
	if err != nil {
		h.missing[path] = true
		h.config.Log.Warn("going on without a picture", "error", err)
	}
	return picture
}

// portrait returns a unit type's picture in the size that the views have room for, or nil.
func (h *HUD) portrait(path string) *gfx.Surface {
	if picture := h.picture(path); picture != nil {
		return picture.Scaled(portraitSide, portraitSide)
	}
	return nil
}
