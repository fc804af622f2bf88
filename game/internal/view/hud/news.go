package hud

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
)

// Announce shows an event as a message, if it is news to the player. Names come from the world last given to Update.
func (h *HUD) Announce(event world.Event) {
	colors := h.theme.Colors
	text, color := "", colors.Cyan
	switch event.Kind {
	case world.Said:
		h.hear(event)
	case world.PlayerAlert:
		if event.Player != h.world.Me || event.Player == rules.Nobody {
			text = alertNews(event)
		}
	case world.Captured:
		text = h.captureNews(event)
	case world.PowerUpTaken:
		text = h.powerUpNews(event)
	case world.AllyOffered, world.AllyWithdrawn:
		text, color = h.allianceNews(event), colors.Yellow
	case world.Damaged:
		h.hints.attacked = h.hints.attacked || event.Player == h.world.Me
	}
	if text != "" {
		h.messages.add(text, color, nil)
	}
}

func (h *HUD) nameOf(id rules.PlayerID) string {
	if player := h.world.Player(id); player != nil {
		return player.Name
	}
	return "Nobody"
}

func (h *HUD) hear(event world.Event) {
	colors, speaker := h.theme.Colors, h.world.Player(event.Player)
	switch {
	case event.Scope == wire.FromServer || speaker == nil:
		h.messages.add("Server: "+event.Text, colors.UnitAqua, nil)
	case event.Scope == wire.ToAllies:
		h.messages.add(speaker.Name+" (allies): "+event.Text, colors.Yellow, speaker)
	default:
		h.messages.add(speaker.Name+": "+event.Text, colors.White, speaker)
	}
}

func alertNews(event world.Event) string {
	switch event.Alert {
	case wire.AlertJoined:
		return event.Text + " has joined the game."
	case wire.AlertBroken:
		return event.Text + " has lost the connection."
	case wire.AlertKicked:
		return event.Text + " was removed from the game."
	}
	return event.Text + " has left the game."
}

func (h *HUD) captureNews(event world.Event) string {
	w := h.world
	if int(event.Outpost) >= len(w.Outposts) {
		return ""
	}
	outpost := w.Outposts[event.Outpost].Name
	switch {
	case event.Player == rules.Nobody:
		return outpost + " is free again."
	case event.Player == w.Me:
		return fmt.Sprintf("You have captured %s.", outpost)
	case event.Other == w.Me && w.Me != rules.Nobody:
		return fmt.Sprintf("You have lost %s to %s.", outpost, h.nameOf(event.Player))
	}
	return fmt.Sprintf("%s has captured %s.", h.nameOf(event.Player), outpost)
}

func (h *HUD) powerUpNews(event world.Event) string {
	switch {
	case event.Player != h.world.Me || event.Player == rules.Nobody:
		return ""
	case event.PowerUp == rules.BonusUnits:
		return "Power-up: reinforcements."
	case event.PowerUp == rules.Radar:
		return "Power-up: radar shows the enemy on the minimap for three minutes."
	}
	effect, known := map[rules.Effect]string{
		rules.EffectHitPoints: "more armour", rules.EffectRange: "longer range", rules.EffectFirepower: "more firepower",
		rules.EffectSpeed: "more speed", rules.EffectRepair: "full repair", rules.EffectReload: "faster reloading",
		rules.EffectDestruct: "a booby trap",
	}[event.Effect]
	if !known {
		return ""
	}
	return "Power-up: " + effect + "."
}

func (h *HUD) allianceNews(event world.Event) string {
	w := h.world
	mine, other := event.Player == w.Me, h.nameOf(event.Player)
	if mine {
		other = h.nameOf(event.Other)
	}
	switch {
	case !mine && event.Other != w.Me:
		return ""
	case event.Kind == world.AllyWithdrawn && mine:
		return fmt.Sprintf("You have withdrawn from alliance with %s.", other)
	case event.Kind == world.AllyWithdrawn:
		return other + " has withdrawn from alliance with you."
	case w.Alliances.Allied(event.Player, event.Other):
		return fmt.Sprintf("You are now allied with %s.", other)
	case mine:
		return fmt.Sprintf("You have offered alliance to %s.", other)
	}
	return fmt.Sprintf("%s offers alliance. Accept it in the ranking (%s).", other, h.settings.Keys.Ranking)
}
