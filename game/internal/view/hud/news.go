package hud

import (
	"fmt"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/unit"
)

// Announce shows an event as a message, if it is news to the player. Names come from the world last given to Update.
func (h *HUD) Announce(event world.Event) {
	mine := event.Player == h.world.Me && event.Player != rules.Nobody
	switch event.Kind {
	case world.Said:
		h.hear(event)
	case world.PlayerAlert:
		if !mine {
			h.Print(alertNews(event))
		}
	case world.Captured:
		h.announceCapture(event)
	case world.PowerUpTaken:
		if text := powerUpNews(event); mine && text != "" {
			h.messages.addAt(event.At, text, toneNotice)
		}
	case world.AllyOffered, world.AllyWithdrawn:
		if text := h.allianceNews(event); text != "" {
			h.messages.add(text, toneAllies, nil)
		}
	case world.Marked:
		if !mine {
			h.messages.addAt(event.At, h.nameOf(event.Player)+" has set a beacon.", toneAllies)
		}
	case world.Spawned:
		if h.watch.lostUnits && !h.world.Mission.On() {
			h.messages.addAt(event.At, "Your last tank is gone. Here is a fresh set.", toneAdvice)
		}
	case world.Damaged:
		if mine {
			h.hints.hitAt = h.world.Tick
		}
	case world.Destroyed:
		h.watch.lostUnits = h.watch.lostUnits || mine
	case world.TaskChanged:
		h.objectives.announce(event)
	case world.LevelChanged:
		h.watch = newWatch()
	}
}

func (h *HUD) nameOf(id rules.PlayerID) string {
	if player := h.world.Player(id); player != nil {
		return player.Name
	}
	return "Nobody"
}

func (h *HUD) hear(event world.Event) {
	speaker := h.world.Player(event.Player)
	switch {
	case event.Scope == wire.FromServer || speaker == nil:
		h.messages.add("Server: "+event.Text, toneServer, nil)
	case event.Scope == wire.ToAllies:
		h.messages.add(speaker.Name+" (allies): "+event.Text, toneAllies, speaker)
	default:
		h.messages.add(speaker.Name+": "+event.Text, toneChat, speaker)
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

func (h *HUD) announceCapture(event world.Event) {
	w := h.world
	settingTheScene := w.Mission.On() && w.Clock < unit.Second
	if settingTheScene || int(event.Outpost) >= len(w.Outposts) {
		return
	}
	outpost, taker := w.Outposts[event.Outpost].Name, h.nameOf(event.Player)
	text, tone := fmt.Sprintf("%s has captured %s.", taker, outpost), toneNotice
	switch {
	case event.Player == rules.Nobody:
		text = outpost + " is free again."
	case event.Player == w.Me:
		text = fmt.Sprintf("You have captured %s.", outpost)
	case event.Other == w.Me && w.Me != rules.Nobody:
		text, tone = fmt.Sprintf("You have lost %s to %s.", outpost, taker), toneAlarm
	case w.Teammates(w.Me, event.Other):
		text, tone = fmt.Sprintf("%s has lost %s to %s.", h.nameOf(event.Other), outpost, taker), toneAlarm
	}
	h.messages.addAt(event.At, text, tone)
}

func powerUpNews(event world.Event) string {
	effect, known := map[rules.Effect]string{
		rules.EffectHitPoints: "more armour", rules.EffectRange: "longer range", rules.EffectFirepower: "more firepower",
		rules.EffectSpeed: "more speed", rules.EffectRepair: "full repair", rules.EffectReload: "faster reloading",
		rules.EffectDestruct: "a booby trap", rules.EffectSuper: "a super tank, better in every way",
	}[event.Effect]
	switch {
	case event.PowerUp == rules.BonusUnits:
		return "Power-up: reinforcements."
	case event.PowerUp == rules.Radar:
		return "Power-up: radar shows the enemy on the minimap for three minutes."
	case !known:
		return ""
	case event.PowerUp == rules.ArmyEffect && event.Effect == rules.EffectDestruct:
		return "Power-up: a booby trap has cost you all your tanks and outposts."
	case event.PowerUp == rules.ArmyEffect:
		return "Power-up: " + effect + " for all your tanks."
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
