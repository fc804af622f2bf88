local scout, log = player:spawn("Manta", "home")[1], {}
local function note(text) return function() log[#log + 1] = text end end
local function logged(text) return waitFor(function() return table.concat(log, " ") == text end) end
places.field:onEnter(people, note("in"))
places.field:onEnter(sides.Red, note("red"))
rectangle(20, 60, 28, 72):onLeave(note("out"))
local victim, hits = nil, 0
sequence{
    function() scout:move({"field", "home"}, note("back")) end,
    logged("in out back"),
    function() log = {} scout:patrol({"field", "home"}) end,
    logged("in out in out"),
    function() scout:stop() end,
    3,
    function()
        assert(not scout.busy)
        victim = sides.Red:spawn("Spanzer", "The Neck"):halt()
        victim:onHit(function() hits = hits + 1 end)
        victim:onDied(function(_, killer) assert(killer == player and hits == 2 and player:kills() == 1) end)
        victim:onAllDead(function()
            assert(scout.health == scout.maxHealth and sides.Red:losses() == 1)
            win()
        end)
        scout:hunt()
    end,
}
