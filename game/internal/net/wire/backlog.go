package wire

// Backlog is messages that are on their way, as plain bytes for a saved game.
type Backlog [][]byte

// BacklogOf returns the bytes of some messages.
func BacklogOf(messages []Message) (backlog Backlog) {
	for _, m := range messages {
		backlog = append(backlog, Append(nil, m))
	}
	return backlog
}

// Undelivered returns what was sent through an end of a Pipe and has not been received yet.
func Undelivered(conn Conn) Backlog {
	if end, ok := conn.(*pipeEnd); ok {
		return BacklogOf(end.out.messages[end.out.next:])
	}
	return nil
}

// Messages decodes a backlog.
func (b Backlog) Messages() (messages []Message, err error) {
	for _, bytes := range b {
		m, err := Decode(bytes)
		if err != nil {
			return nil, err
		}
		messages = append(messages, m)
	}
	return messages, nil
}

// Resend puts a backlog on its way again.
func (b Backlog) Resend(conn Conn) error {
	messages, err := b.Messages()
	for _, m := range messages {
		conn.Send(m)
	}
	return err
}

// Joined reports whether two connections are the ends of one Pipe.
func Joined(one, other Conn) bool {
	a, isPipe := one.(*pipeEnd)
	b, isPipeToo := other.(*pipeEnd)
	return isPipe && isPipeToo && a.out == b.in
}
