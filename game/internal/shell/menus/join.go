package menus

import (
	"cmp"
	"slices"
	"time"

	"github.com/panzer8/panzer8/game/internal/net/master"
	"github.com/panzer8/panzer8/game/internal/net/remote"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/shell/node"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// joinPage is the list of servers, and the way into one of them.
type joinPage struct {
	*page
	servers   *remote.Directory
	list      *serverList
	address   *ui.InputField
	favourite *ui.Button
}

func (m *Menus) showJoinPage() { m.ShowJoin(m.Settings.Join.Address) }

// ShowJoin starts the Join page, with an address in its field.
func (m *Menus) ShowJoin(address string) {
	const labelWidth, longestAddress = 80, 300
	p := &joinPage{page: m.newPage("Join")}
	leftArea, rightArea := kit.Halves(p.area)
	left, right := newForm(p.Panel, leftArea, labelWidth), newForm(p.Panel, rightArea, labelWidth-12)
	left.field("Your name", "player.name", longestName)
	left.addPaint()
	p.address = &ui.InputField{Rect: right.Row("Address"), MaxLength: longestAddress, OnChange: func(string) { p.followAddress() }}
	p.address.SetText(address)
	p.View.Add(p.address)

	left.Free.Max.X = p.area.Max.X
	left.Heading("SERVERS")
	p.list = p.addServerList(left.Take(16*ui.RowHeight + 4))
	p.list.OnSelect = func(index int) {
		p.address.SetText(p.servers.Listings[index].Address.HostPort)
		p.followAddress()
	}
	p.list.OnActivate = func(int) { p.join(false) }
	p.View.Add(&ui.Label{Rect: left.Take(5 * ui.LineHeight), Value: p.details})
	left.Note(2, func() string { return describeSearch(p.servers) })

	p.addAction("Play", func() { p.join(false) })
	p.addAction("Watch", func() { p.join(true) })
	p.addAction("Refresh", p.refresh)
	p.favourite = p.addAction(removeFavourite, p.toggleFavourite)
	p.View.Focus(p.address)
	p.search()
	m.Nodes.Start(p)
}

const addFavourite, removeFavourite = "Add favourite", "Remove favourite"

func (p *joinPage) search() {
	settings := p.menus.Settings
	sources := master.Sources{
		Servers: append(slices.Clone(settings.Join.Favourites), settings.Join.Address, p.address.Text()),
		Masters: settings.Server.MasterServers,
	}
	if settings.Join.LAN {
		sources.Broadcast = p.menus.LAN
	}
	p.servers = remote.Search(sources)
	p.showServers()
}

func (p *joinPage) refresh() {
	p.servers.Close()
	p.search()
}

func (p *joinPage) showServers() {
	p.servers.Sort(p.isFavourite)
	p.list.show(p.servers.Listings, p.isFavourite)
	p.followAddress()
}

// followAddress selects the row of the address in the field, and makes the favourite button fit it.
func (p *joinPage) followAddress() {
	address, _ := remote.ParseAddress(p.address.Text()) // half an address is no row and no favourite
	if row := p.servers.Find(address); row != p.list.Selected() {
		p.list.Select(row)
	}
	p.favourite.Text = addFavourite
	if p.isFavourite(address) {
		p.favourite.Text = removeFavourite
	}
}

func (p *joinPage) details() string {
	if row := p.list.Selected(); row >= 0 {
		return describeServer(p.servers.Listings[row])
	}
	return "Click a server, or type its address: HOST, HOST:PORT or " + remote.Scheme + "HOST:PORT."
}

// spelling returns a test for whether a text is one way to write an address.
func spelling(address remote.Address) func(string) bool {
	return func(text string) bool {
		other, err := remote.ParseAddress(text)
		return err == nil && other.HostPort == address.HostPort
	}
}

func (p *joinPage) isFavourite(address remote.Address) bool {
	return slices.ContainsFunc(p.menus.Settings.Join.Favourites, spelling(address))
}

// chosen returns the address in the field, or says what is wrong with it.
func (p *joinPage) chosen() (address remote.Address, ok bool) {
	address, err := remote.ParseAddress(p.address.Text())
	if err != nil {
		p.menus.ShowProblem("Which server?", err.Error())
		return address, false
	}
	if row := p.servers.Find(address); row >= 0 {
		address.Locked = cmp.Or(address.Locked, p.servers.Listings[row].Address.Locked)
	}
	return address, true
}

func (p *joinPage) toggleFavourite() {
	address, ok := p.chosen()
	if !ok {
		return
	}
	favourites := slices.DeleteFunc(slices.Clone(p.menus.Settings.Join.Favourites), spelling(address))
	if !p.isFavourite(address) {
		favourites = append(favourites, address.HostPort)
	}
	p.menus.Save(func(s *settings.Settings) { s.Join.Favourites = favourites })
	if p.servers.Find(address) < 0 {
		p.refresh()
	} else {
		p.showServers()
	}
}

func (p *joinPage) join(watch bool) {
	if address, ok := p.chosen(); ok {
		p.menus.Launcher.Join(address, watch)
	}
}

func (p *joinPage) Idle(elapsed time.Duration) {
	if p.servers.Poll() {
		p.showServers()
	}
	p.page.Idle(elapsed)
}

func (p *joinPage) Needs() node.Needs {
	needs := p.page.Needs()
	if p.servers.Searching() {
		needs.Poll = 100 * time.Millisecond
	}
	return needs
}

func (p *joinPage) Close() { p.servers.Close() }
