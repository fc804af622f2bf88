package client

// HoldsFlagBack reports whether the client joins without a flag, so that its player has to choose one.
func (c *Client) HoldsFlagBack() bool { return c.options.Spectate }
