package eyecandy

import "reflect"

// effect is a pointer to something that decorates the battle for a while.
type effect[T any] interface {
	*T
	// Update reports whether the effect lives on. It may spawn effects of other types.
	Update(c *Container) bool
	// Draw adds the effect's sprites to the stage.
	Draw(stage *Stage)
}

// spawn adds an effect, unless the container is full.
func spawn[T any, E effect[T]](c *Container, born T) {
	if c.count < MaxParticles {
		s := swarmOf[T, E](c)
		s.live = append(s.live, born)
		c.count++
	}
}

// swarm holds all effects of one type by value, so that spawning one allocates nothing.
type swarm[T any, E effect[T]] struct{ live []T }

type anySwarm interface {
	update(c *Container)
	draw(stage *Stage)
	clear(c *Container)
	census() (kind string, alive int)
}

func swarmOf[T any, E effect[T]](c *Container) *swarm[T, E] {
	s, known := c.byType[reflect.TypeFor[T]()].(*swarm[T, E])
	if !known {
		s = new(swarm[T, E])
		c.byType[reflect.TypeFor[T]()] = s
		c.swarms = append(c.swarms, s)
	}
	return s
}

func (s *swarm[T, E]) update(c *Container) {
	kept := 0
	for i := range s.live {
		if !E(&s.live[i]).Update(c) {
			c.count--
			continue
		}
		if kept != i {
			s.live[kept] = s.live[i]
		}
		kept++
	}
	s.live = s.live[:kept]
}

// draw puts the newest effect at the back, as NetPanzer does.
func (s *swarm[T, E]) draw(stage *Stage) {
	for i := len(s.live) - 1; i >= 0; i-- {
		E(&s.live[i]).Draw(stage)
	}
}

func (s *swarm[T, E]) clear(c *Container) {
	c.count -= len(s.live)
	s.live = s.live[:0]
}

func (s *swarm[T, E]) census() (kind string, alive int) {
	return reflect.TypeFor[T]().Name(), len(s.live)
}
