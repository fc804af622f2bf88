mission = {
    title = "Night Work", series = "campaign", order = 4, map = "night-work", par = 7 * 60,
    summary = "Slip between the patrols, burn the Guard's fuel, and be gone by dawn.",
    introduces = {"Manta"},
    briefing = {
        {"The Guard's whole advance drinks from three fuel yards. Burn the tankers in all three, and it stands still for a week.",
            at = {"southYard", "eastYard", "northYard"}},
        {"You have a troop of Mantas, and no works to replace them. Cross by the south bridge.", at = "start"},
        {"Patrols drive the ring road. One that sees you needs some seconds to raise the camp, so keep clear of it, or kill it quickly. "
            .. "Without the radio car by the church, they need longer.", at = {"camp", "radio"}},
        {"Leave by the north bridge before dawn. Do not stay to fight the camp's Panthers.", at = "exit"},
    },
    places = {
        start = {22, 140, label = "You"}, exit = {14, 28, radius = 7, label = "Way out"},
        southYard = {92, 148, radius = 9, label = "Fuel"}, eastYard = {182, 108, radius = 9, label = "Fuel"},
        northYard = {100, 22, radius = 9, label = "Fuel"},
        camp = {182, 32, radius = 8, label = "Camp"}, radio = {124, 72, label = "Radio car"}, northBridge = {54, 28}, westRoad = {10, 28},
        nw = {80, 48}, ne = {152, 54}, se = {152, 118}, sw = {80, 124},
    },
    sides = {{"Iron Guard", color = 1, flag = "warband-violet", style = "metro"}}, -- pale, to show by moonlight
    settings = {mapstyle = "Moonlight", unit_profiles = "Manta, Panther1, Titan, Stinger, Bobcat, Bear, Archer, Wolf, Drake, Spanzer, Hauler"},
    uses = {"goals", "company"},
}

walkthrough = {
    {attackMove = {66, 132}, arrive = true},
    {attackMove = "southYard", every = 5, message = "One yard"},
    {attackMove = {112, 100}, arrive = true, limit = 60},
    {attackMove = "radio", every = 5, done = "radio", limit = 60},
    {attackMove = {100, 44}, arrive = true, limit = 40},
    {attackMove = "northYard", every = 5, message = "Two yards"},
    {move = {112, 66}, arrive = true, limit = 30},
    {attackMove = {144, 84}, arrive = true, limit = 40},
    {attackMove = {156, 92}, every = 5, wait = 25},
    {attack = "Hauler", every = 2, shown = "north bridge"},
    {move = {108, 98}, arrive = true, limit = 30},
    {move = {72, 76}, arrive = true, limit = 30},
    {attackMove = "northBridge", arrive = true, limit = 60},
    {move = "exit", every = 5},
}

local DAWN, SIGHT = byDifficulty(15, 12, 10) * 60, 13
local guard = sides["Iron Guard"]
local raiders, garrison, radioCar, unseen, alarmed, wipedOut

local YARDS = {
    {at = "southYard", sentries = byDifficulty("2 Bobcat", "3 Bobcat", "4 Bobcat")},
    {at = "eastYard", sentries = byDifficulty("2 Bobcat", "Bear, 2 Bobcat", "2 Bear, Bobcat")},
    {at = "northYard", sentries = byDifficulty("Bear, Bobcat", "Bear, 2 Bobcat", "2 Bear, 2 Bobcat")},
}

local function soundAlarm()
    if alarmed then return end
    alarmed = true
    unseen:fail()
    say("Pike", "Sirens. The Panthers are out of the camp, but we are twice as fast. Keep moving.")
    marker(garrison[1], "Panthers")
    garrison:hunt()
    every(byDifficulty(120, 90, 70), function() guard:spawn(byDifficulty("2 Bobcat", "2 Bobcat", "3 Bobcat"), "camp"):hunt() end)
end

local function seesRaiders(unit)
    local nearest = raiders:nearest(unit)
    return nearest ~= nil and distance(unit, nearest) <= SIGHT
end

-- A patrol that sees the raiders, or is shot at, raises the alarm unless it dies first.
local function patrol(types, route)
    local units, hit = guard:spawn(types, route[1]):patrol(route), false
    units:onHit(function() hit = true end)
    when(function() return hit or #units:where(seesRaiders) > 0 end, function()
        units:hunt()
        if alarmed then return end
        local seconds = byDifficulty(20, 15, 12) * (radioCar.alive and 1 or 2)
        local task = objective("Seen! Silence that patrol", {seconds = seconds})
        local call = after(seconds, function()
            task:remove()
            soundAlarm()
        end)
        units:onAllDead(function()
            call:cancel()
            task:remove()
        end)
    end)
    return units
end

local function escape()
    unseen:done()
    soundAlarm()
    say("Corvane", "A fine blaze, Lieutenant. I can see both bridges by it.")
    guard:spawn(byDifficulty("2 Bobcat", "3 Bobcat", "3 Bobcat, Manta"), "westRoad"):move("northBridge")
    guard:spawn("3 Panther1", "start"):attackMove("sw", garrison.hunt)
    local task = objective("Get the Mantas out over the north bridge", {of = raiders:count()})
    local out = 0
    marker("exit", "Way out")
    places.exit:onEnter(player, function(unit)
        wipedOut:cancel()
        unit:remove()
        out = out + 1
    end)
    when(function()
        task:progress(out, out + raiders:count())
        return out > 0 and raiders:count() == 0
    end, function() win("The fuel burnt until morning, and " .. out .. " of " .. #raiders .. " Mantas came home.") end)
end

-- The last yard's tankers make for the camp, where the Panthers would guard them.
local function evacuate(yard)
    say("Teague", "They are moving the last tankers to the camp. Catch them on the road.")
    yard.mark:remove()
    for _, tanker in ipairs(yard.tankers:living()) do marker(tanker) end
    yard.tankers:set{speed = "Bear"}:move({"ne", "camp"})
    yard.tankers:onHit(function(tanker) tanker:halt() end) -- the driver runs
    yard.guards:set{speed = "Bear"}:attackMove({"ne", "camp"})
end

local function stockYards(allBurnt)
    local REPORTS = {
        "One yard burning. They will blame a cigarette. I found spares in the shed, so we are patched up.",
        "Two yards, and more spares. Nobody will believe in the cigarette now.",
        "That is the last of their fuel. Now the north bridge.",
    }
    local task, burnt = objective("Burn the tankers of all three yards", {of = #YARDS}), 0
    for _, yard in ipairs(YARDS) do
        local at = places[yard.at]
        yard.tankers, yard.guards, yard.mark = group(), guard:spawn(yard.sentries, at:offset(0, -3)), marker(at, "Fuel")
        for right = -6, 6, 4 do yard.tankers:add(guard:spawn("Hauler", at:offset(right, 2))) end
        yard.tankers:onAllDead(function()
            yard.mark:remove()
            burnt = burnt + 1
            task:progress(burnt)
            say("Pike", REPORTS[burnt])
            if burnt == #YARDS then
                task:done()
                return allBurnt()
            end
            company.repair(raiders)
            for _, other in ipairs(YARDS) do
                if burnt == #YARDS - 1 and other.tankers:count() > 0 then after(byDifficulty(40, 25, 15), function() evacuate(other) end) end
            end
        end)
    end
end

function onStart()
    raiders = player:spawn("8 Manta", "start")
    player:view("start")
    garrison = guard:spawn(byDifficulty("4 Panther1", "6 Panther1", "8 Panther1"), "camp")
    radioCar = guard:spawn("Spanzer", "radio"):halt()[1]
    marker(radioCar, "Radio car")

    wipedOut = goals.loseWhenBeaten("Nobody came back.")
    stockYards(escape)
    objective("Be gone by dawn", {seconds = DAWN, keep = true})
    after(DAWN, function() lose("Dawn found you on the wrong side of the river.") end)
    unseen = objective("Burn all three yards before the alarm", {bonus = true})
    goals.destroy("Destroy the radio car", radioCar, function()
        say("Pike", "That was their relay. A patrol will need twice as long to get through.")
    end, {bonus = true})

    local small, large = byDifficulty("Bobcat, Spanzer", "Bobcat, 2 Spanzer", "2 Bobcat, Spanzer"), byDifficulty("2 Bobcat", "3 Bobcat", "4 Bobcat")
    patrol(small, {"nw", "sw", "se", "ne"})
    patrol(large, {"ne", "se", "sw", "nw"})
    patrol(small, {{104, 100}, {132, 96}, {136, 76}, {110, 64}})
    local heavy = patrol(byDifficulty("2 Panther1", "3 Panther1", "4 Panther1"), {"nw", "ne", "se", "ne"})
    marker(heavy[1], "Heavy patrol")
    after(15, function() say("Pike", "One patrol is Panthers, and too tough to silence in time. Watch it on the map, and let it pass.") end)
    say("Pike", "A Manta is as quick as a Bobcat, with more armour and a longer gun. Attack-move, and it fires first.")
    after(100, function()
        say("Teague", "Panthers on the west bank, heading for the south bridge. There is no going back that way.")
        patrol("5 Panther1", {{28, 60}, "start", {56, 140}, "start"})
    end)
end
