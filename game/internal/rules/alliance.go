package rules

// Pact is one player's offer of alliance to another, or the end of both their offers.
type Pact struct {
	By, With PlayerID
	Break    bool
}

// Alliances is the offers that stand after a series of pacts. The zero value holds none.
type Alliances struct {
	offers [256][4]uint64 // a bit for each pair of players
}

// Apply makes an offer, or withdraws both sides' offers.
func (a *Alliances) Apply(pact Pact) {
	if pact.Break {
		a.offers[pact.By][pact.With/64] &^= 1 << (pact.With % 64)
		a.offers[pact.With][pact.By/64] &^= 1 << (pact.By % 64)
	} else {
		a.offers[pact.By][pact.With/64] |= 1 << (pact.With % 64)
	}
}

// Forget withdraws all offers by and to a player.
func (a *Alliances) Forget(player PlayerID) {
	for other := range Nobody {
		a.Apply(Pact{By: player, With: other, Break: true})
	}
}

// Offered reports whether one player's offer to another stands.
func (a *Alliances) Offered(by, to PlayerID) bool { return a.offers[by][to/64]&(1<<(to%64)) != 0 }

// Allied reports whether two players have offered alliance to each other.
func (a *Alliances) Allied(one, other PlayerID) bool {
	return a.Offered(one, other) && a.Offered(other, one)
}

// Hostile reports whether two players are neither the same nor allied.
func (a *Alliances) Hostile(one, other PlayerID) bool { return one != other && !a.Allied(one, other) }
