local army = player:spawn("2 Manta, titan", "home")
local titan, dead = army:only("Titan")[1], {}
assert(#army == 3 and player:count() == 3 and people:count("Manta") == 2 and #people == 1)
assert(titan.owner == player and titan.health == 1300 and titan.maxHealth == 1300 and titan.alive and not titan.busy)
assert(places.home:contains(titan) and army:nearest(titan) == titan and player:units():has(titan))
assert(titan.damage == 140 and titan.range == 31)
titan:set{health = 10, damage = 7, range = 5, reload = 1, speed = "Manta"}
assert(titan.health == 10 and titan.damage == 7 and titan.range == 5)
army:onDied(function(unit, killer) dead[#dead + 1] = unit assert(killer == nil) end)
sequence{
    function()
        army[1]:kill()
        army[2]:remove()
        assert(not army[1].alive and not army[2].alive and army:count() == 1 and #army == 3)
        titan:give(sides.Blue)
    end,
    3,
    function()
        assert(#dead == 1 and dead[1] == army[1] and places.home:contains(army[1]) and places.home:contains(army[2]))
        assert(titan.owner == sides.Blue and sides.Blue:units()[1] == titan and player:beaten())
        army:move("field")
    end,
    waitFor(function() return places.field:contains(titan) end),
    win,
}
