package server

import (
	"fmt"
	"slices"

	"github.com/panzer8/panzer8/game/internal/mapcopy"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/unit"
)

// A guest that lacks the map is sent it beside the game, slowly enough for a home's uplink to serve the players too.
const (
	piecesPerTick  = 16               // to all guests together, which is 400 kB a second
	mostUnderWay   = 64 << 10         // bytes to one guest without a receipt
	longestMapWait = 20 * unit.Second // of a round's start, after which the slow come late
)

// parcel is a round's map, ready to be sent. It is packed beside the game, when the first guest asks.
type parcel struct {
	hash   mapcopy.Hash
	packed chan struct{} // nil until then; the rest is good once it is closed
	bytes  []byte
	err    error
}

// delivery is how far a guest has come with the current map.
type delivery struct {
	takesMaps      bool
	open, asked    bool // the offer is not yet settled; it wants the bytes
	sent, received int
}

// offerMap goes before the message that names the round's map.
func (s *Server) offerMap(p *peer) {
	if !p.delivery.takesMaps {
		return
	}
	r := s.round
	if r.parcel == nil {
		r.parcel = &parcel{hash: mapcopy.HashOf(r.level)}
	}
	p.delivery = delivery{takesMaps: true, open: true}
	p.send(&wire.MapOffer{Hash: r.parcel.hash, Map: r.level.Name})
}

func (s *Server) takeReceipt(p *peer, receipt *wire.MapReceipt) {
	d, parcel, level := &p.delivery, s.round.parcel, s.round.level
	if !d.open || parcel == nil || receipt.Hash != parcel.hash {
		return // it is for the map before
	}
	if received := min(receipt.Received, d.sent); received > d.received {
		d.received, p.deadline = received, s.now+answerWait
	}
	if d.open = !receipt.Done; !d.open || d.asked {
		return
	}
	d.asked = true
	s.log.Info("sending the map", "map", level.Name, "address", p.conn.Address())
	if parcel.packed == nil {
		parcel.packed = make(chan struct{})
		go func() {
			defer close(parcel.packed)
			parcel.bytes, parcel.err = mapcopy.Pack(level)
		}()
	}
}

// sendMap shares out the pieces of one tick, in turn.
func (s *Server) sendMap() {
	parcel := s.round.parcel
	if parcel == nil || parcel.packed == nil || !s.isDone(parcel.packed) {
		return
	}
	var waiting []*peer
	for _, p := range s.peers {
		switch d := &p.delivery; {
		case !d.open || !d.asked || p.phase == gone:
		case parcel.err != nil:
			s.drop(p, wire.AlertBroken, fmt.Sprintf("you lack the map %q, which cannot be sent: it %v", s.round.level.Name, parcel.err))
		default:
			waiting = append(waiting, p)
		}
	}
	for piece := range piecesPerTick {
		waiting = slices.DeleteFunc(waiting, func(p *peer) bool {
			return p.delivery.sent >= min(len(parcel.bytes), p.delivery.received+mostUnderWay)
		})
		if len(waiting) == 0 {
			return
		}
		p := waiting[(int(s.now)+piece)%len(waiting)]
		from := p.delivery.sent
		p.delivery.sent = min(from+wire.PieceSize, len(parcel.bytes))
		p.send(&wire.MapPiece{Total: len(parcel.bytes), Bytes: string(parcel.bytes[from:p.delivery.sent])})
	}
}

// awaitsMap reports whether the round's start should wait for a player who does not have its map yet.
func (s *Server) awaitsMap() bool {
	return s.now < s.round.stageEnds+longestMapWait && s.findPlayer(func(p *peer) bool { return p.delivery.open }) != nil
}
