mission = {
    title = "Long Guns", series = "campaign", order = 6, map = "long-guns", par = 10 * 60, players = 2,
    summary = "An artillery duel across a lake: shoot, and be elsewhere when the answer comes.",
    introduces = {"Wolf"},
    briefing = {
        {"The Guard has fuel again, and means to cross Lake Ansel. Three batteries of Drakes cover the causeway from the far bank.",
            at = {"north", "middle", "south"}},
        {"Your Wolves reach them from the shore. The Drakes aim by the flash, and take some seconds over it. One hit kills a Wolf. "
            .. "So fire twice, drive off the marked ground, and fire again.", at = {"northShore", "middleShore", "southShore"}},
        {"Their tanks will try the causeway meanwhile. Keep your Panthers at its end, and both works building. "
            .. "With two commanders, each has a works and half the company.", at = {"causeway", "northWorks", "southWorks"}},
    },
    places = {
        north = {118, 30, radius = 7, label = "Battery"}, middle = {118, 76, radius = 7, label = "Battery"},
        south = {118, 146, radius = 7, label = "Battery"},
        northShore = {92, 30}, middleShore = {90, 76}, southShore = {92, 146},
        northWorks = {44, 52, label = "North Works"}, southWorks = {44, 124, label = "South Works"},
        causeway = {106, 88, label = "Causeway"}, line = {82, 90}, eastRoad = {220, 88}, park = {200, 88, radius = 12},
    },
    sides = {{"Iron Guard", color = 1, flag = "warband-violet", style = "night"}},
    uses = {"goals", "waves", "company"},
}

walkthrough = {
    {build = "Wolf", rally = "line"},
    {units = "Wolf", attackMove = "middleShore", shown = "Salvo"}, {wait = 2},
    {units = "Wolf", move = {90, 65}, wait = 7}, {units = "Wolf", attack = "Drake", shown = "Salvo", limit = 5}, {wait = 2},
    {units = "Wolf", move = {90, 80}, wait = 7}, {units = "Wolf", attack = "Drake", shown = "Salvo", limit = 5}, {wait = 2},
    {units = "Wolf", move = {90, 65}, wait = 7}, {units = "Wolf", attackMove = "middleShore", every = 4, clear = "middle"},
    {units = "Wolf", move = {80, 34}, arrive = true, limit = 40},
    {units = "Wolf", attackMove = "northShore", shown = "Salvo"}, {wait = 2},
    {units = "Wolf", move = {90, 20}, wait = 7}, {units = "Wolf", attack = "Drake", shown = "Salvo", limit = 5}, {wait = 2},
    {units = "Wolf", move = {90, 35}, wait = 7}, {units = "Wolf", attack = "Drake", shown = "Salvo", limit = 5}, {wait = 2},
    {units = "Wolf", move = {90, 20}, wait = 7}, {units = "Wolf", attackMove = "northShore", every = 4, clear = "north"},
    {units = "Wolf", move = {76, 88}, arrive = true, limit = 40},
    {build = "Panther1"},
    {attackMove = "line", every = 5, wait = 150},
    {units = "Wolf", move = {80, 142}, arrive = true, limit = 40},
    {units = "Wolf", attackMove = "southShore", shown = "Salvo"}, {wait = 2},
    {units = "Wolf", move = {90, 156}, wait = 7}, {units = "Wolf", attack = "Drake", shown = "Salvo", limit = 5}, {wait = 2},
    {units = "Wolf", move = {90, 141}, wait = 7}, {units = "Wolf", attack = "Drake", shown = "Salvo", limit = 5}, {wait = 2},
    {units = "Wolf", move = {90, 156}, wait = 7}, {units = "Wolf", attackMove = "southShore", every = 4, clear = "south"},
    {attackMove = "line", every = 5, wait = 15},
    {attackMove = "enemy", every = 5, clear = {50, 88, radius = 60}},
    {attackMove = {140, 88}, every = 5, wait = 45},
    {attackMove = "park", every = 5, clear = "park"},
    {attackMove = "enemy", every = 5},
}

local AIMING, POINT_BLANK = byDifficulty(10, 8, 7), 20 -- seconds, and tiles
local guard = sides["Iron Guard"]
local WORKS = {outposts["North Works"], outposts["South Works"]}
local assaults, warned

-- Marks the ground round a unit. After a while the guns fire at all who are still on it, and otherwise at random into it.
local function salvo(guns, target, done)
    local ground = place(target, 5)
    local mark, warning = marker(ground, "Incoming"), objective("Salvo coming: move!", {seconds = AIMING})
    if not warned then say("Pike", "They have seen the flashes. Get everything out of that ring!") end
    warned = true
    after(AIMING, function()
        local caught = ground:units(people)
        for i, gun in ipairs(guns:living()) do gun:fire(caught[i] or ground:offset(math.random(-3, 3), math.random(-3, 3))) end
        warning:remove()
    end)
    after(AIMING + 2, function()
        mark:remove()
        done()
    end)
end

-- A battery holds its fire, but for a salvo at whoever has hit it, and at point-blank range.
local function battery(where, silenced)
    local guns, aiming = group(), false
    local count = byDifficulty(5, 6, 6) + #people - 1
    for i = 1, count do guns:add(guard:spawn("Drake", places[where]:offset(i % 2 * 2 - 1, 2 * i - count - 1))) end
    guns:halt():set{range = 40}:fire(places[where]:offset(-22, 0)) -- ranging shots, which turn the turrets west
    guns:onHit(function(gun)
        local nearest = guard:nearestEnemy(gun)
        if aiming or not nearest then return end
        aiming = true
        salvo(guns, nearest, function() aiming = false end)
    end)
    every(2, function()
        local nearest = guard:nearestEnemy(where)
        if nearest and distance(nearest, where) < POINT_BLANK then guns:fire(nearest) end
    end)
    local mark = marker(where, "Battery")
    guns:onAllDead(function()
        mark:remove()
        silenced()
    end)
end

local function assault(strength)
    local types = waves.compose(strength * byDifficulty(0.7, 1, 1.2), {"Bobcat", "Manta", "Manta", "Panther1"})
    local first = math.random(#WORKS)
    guard:spawn(types, "eastRoad"):attackMove({{130, 88}, "line", WORKS[first], WORKS[3 - first]}, function(units) units:hunt() end)
end

local function rockets()
    assaults:cancel()
    say("Corvane", "You have a gift for this. Allow me to show you something with a longer reach.")
    local launchers = guard:spawn(byDifficulty("2 Stinger", "3 Stinger", "4 Stinger"), "park"):halt():set{range = 125}
    guard:spawn(byDifficulty("2 Panther1", "3 Panther1, Bear", "4 Panther1, 2 Bear"), places.park:offset(-12, 0))
    marker("park", "Rockets")
    after(6, function() say("Teague", "Rockets, from behind the pass. They hit whatever stands still. Cross the causeway and finish them.") end)
    local barrage = every(byDifficulty(35, 28, 22), function()
        local nearest = guard:nearestEnemy("park")
        if nearest and distance(nearest, "park") < 120 then salvo(launchers, nearest, function() end) end
    end)
    goals.destroy("Destroy the rocket launchers", launchers, function()
        barrage:cancel()
        say("Teague", "Well done. Now listen: the lake was a feint. They are all round Highmark, and the last road is...")
        after(6, function() win("The Guard's advance is stopped. But Highmark is encircled, and Colonel Teague is inside.") end)
    end)
end

local function duel()
    local BATTERIES = {"north", "middle", "south"}
    local task, silenced = objective("Silence the batteries", {of = #BATTERIES}), 0
    for _, where in ipairs(BATTERIES) do
        battery(where, function()
            silenced = silenced + 1
            task:progress(silenced)
            if silenced == 1 then say("Lisk", "One down. My lookouts say the rest have stopped singing.") end
            if silenced == 2 then
                say("Lisk", "That stung them. A big push is forming on the east road: get your Wolves behind the Panthers.")
                assault(36)
            end
            if silenced == #BATTERIES then
                task:done()
                rockets()
            end
        end)
    end
end

function onStart()
    for i, works in ipairs(WORKS) do
        local commander = people[i] or player
        commander:spawn("3 Wolf", starts[i])
        commander:spawn("2 Panther1, Manta", places.line:offset(0, 6 * i - 10))
        works:give(commander):rally(starts[i])
    end
    for i, commander in ipairs(people) do commander:view(starts[i]:offset(8, 0)) end
    people:builds("Spanzer, Bobcat, Bear, Manta, Panther1, Wolf")

    say("Pike", "A Wolf shoots 31 tiles and runs like a Bobcat, but a hard look will dent it. Click a Drake to open fire.")
    after(8, function() say("These guns reach past the edge of the screen. Zoom out with {keys.zoom_out} or the wheel.") end)
    duel()
    local wave = 0
    assaults = every(75, function()
        wave = wave + 1
        if wave == 1 then say("Lisk", "Tanks on the east road, making for the causeway.") end
        assault(math.min(8 + 6 * wave, 26))
    end)
    objective("Keep at least one works", {keep = true})
    company.lastChance("Take back a works", 60, function() return #people:outposts() == 0 end, "The Guard is over the lake.")
    company.spare(byDifficulty(10, 14, 18))
    goals.loseWhenBeaten()
end
