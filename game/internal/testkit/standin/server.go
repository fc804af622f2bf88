package standin

import (
	"io"
	"sync"
	"time"
)

// Server is one client's connection to the stand-in's server. The game behind it is one of our servers, but neither side
// gets the other's extras, and the keys and the kicks are the real server's.
type Server struct {
	verdict
	client, game line

	judging sync.Mutex
	kicks   kicks
}

// Serve passes frames between a client and a game, until either hangs up or the client is kicked.
func Serve(client, game io.ReadWriteCloser) *Server {
	s := &Server{client: line{socket: client}, game: line{socket: game}}
	for _, pass := range []func() error{s.passUp, s.passDown} {
		go func() {
			s.end(pass())
			_, _ = client.Close(), game.Close()
		}()
	}
	return s
}

func (s *Server) passUp() error {
	for began := time.Now(); ; {
		m, err := s.client.read()
		if err != nil {
			return err
		}
		s.judging.Lock()
		err = s.kicks.hear(time.Since(began), m)
		s.judging.Unlock()
		if err != nil {
			return err
		}
		s.count(m)
		if m.kind() == keyAck {
			m[2] = 0 // which the game has asked for
		}
		if m[0] != extraClass {
			s.game.write(m)
		}
	}
}

// passDown puts a new key into each KeyChange of the game's, which come every ten seconds as the real server's do.
func (s *Server) passDown() error {
	for {
		m, err := s.game.read()
		if err != nil {
			return err
		}
		s.judging.Lock()
		switch m.kind() {
		case keyChange:
			s.kicks.key = byte(1 + (int(s.kicks.key)+100)%254)
			m[2] = s.kicks.key
		case gameSetup:
			s.kicks.styles = len(unitStyles(m))
		}
		s.judging.Unlock()
		s.client.write(m)
	}
}
