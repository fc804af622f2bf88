package sim

// Traffic returns how many units are following a way, and how many are waiting for one to be planned.
func (s *Sim) Traffic() (travelling, waiting int) {
	for _, t := range s.tanks {
		if t.travelling {
			travelling++
		}
	}
	return travelling, len(s.searches)
}
