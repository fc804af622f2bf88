local red = sides.Red
local army, sentry = red:spawn("4 Manta", "east"), red:spawn("Bobcat", "east"):stop()[1]
local post, first = place(sentry, 1), nil
red:bot("easy"):hold()
red:builds("Spanzer")
on("built", function(unit) first = first or unit end)
sequence{
    15,
    function()
        assert(place("east", 6):count(red) == 5)
        red:attack("The Neck", 10):bot("hard")
    end,
    waitFor(function() return outposts["The Neck"].owner == red and first end),
    function()
        assert(first.type == "Spanzer" and post:contains(sentry))
        sentry:release()
    end,
    waitFor(function() return not post:contains(sentry) end),
    function() player:respawn() end,
    waitFor(function() return player:count() > 0 end),
    win,
}
