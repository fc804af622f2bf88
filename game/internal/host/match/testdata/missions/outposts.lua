local camp, built, owners = outposts["west camp"], {}, {}
assert(#outposts == 5 and camp.owner == nil and camp.building == nil)
camp:onCaptured(function(side) owners[#owners + 1] = side.name end)
on("built", function(unit, outpost) built[#built + 1] = unit assert(outpost == camp) end)
camp:give(sides.Blue):build("Spanzer"):rally("field")
assert(camp.building == "Spanzer" and sides.Blue:outposts()[1] == camp)
sequence{
    waitFor(function() return places.field:count(sides.Blue, "Spanzer") == 1 end),
    function()
        assert(#built == 1)
        sides.Blue:builds("Manta")
        assert(camp.building == nil)
        built[1]:remove()
        assert(not player:hostile(sides.Blue))
        sides.Blue:setTeam(3)
        assert(player:hostile(sides.Blue) and sides.Red:hostile(sides.Blue))
        player:spawn("Manta", "home"):move(camp)
        goals.capture("Take it", camp, function()
            assert(table.concat(owners, " ") == "Blue Player", table.concat(owners, " "))
            win()
        end)
    end,
}
