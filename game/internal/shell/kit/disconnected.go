package kit

// TellDisconnected says why a game has ended, and offers to join it again unless rejoin is nil.
func (env *Env) TellDisconnected(cause error, rejoin, leave func()) {
	answers := []Action{{Text: "Ok", Do: leave}}
	if rejoin != nil {
		answers = []Action{{Text: "Rejoin", Do: rejoin}, {Text: "Leave", Do: leave}}
	}
	env.Ask("Disconnected", cause.Error(), answers...)
}
