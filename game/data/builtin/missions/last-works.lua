mission = {
    title = "The Last Works", series = "campaign", order = 12, map = "last-works", par = 14 * 60,
    summary = "Stop what Corvane has been building all winter, and take his fortress.",
    introduces = {"Colossus"},
    briefing = {
        {"Corvane is at bay in his fortress. All winter it has built one single tank, and that is nearly ready.", at = "fortress"},
        {"The Colossus will take the straight road to the ferry, where this began. It must not get there.", at = "ferry"},
        {"Two forges mend it as it drives. Take them first. Lisk's Militia holds the middle bridge for as long as it can.",
            at = {"northForge", "southForge", "bridge"}},
        "It outguns everything, but it is slow and its guns carry 30 tiles. You know by now what to build.",
    },
    places = {
        fortress = {236, 84, radius = 8, label = "The Last Works"}, ferry = {20, 88, radius = 8, label = "Ferry"},
        northForge = {150, 30, label = "North Forge"}, southForge = {150, 146, label = "South Forge"},
        bridge = {84, 88, label = "Militia"}, court = {204, 88, radius = 10}, home = {44, 88},
    },
    sides = {
        {"Iron Guard", color = 1, flag = "warband-violet", style = "night"},
        {"Hill Militia", ally = true, color = 2, flag = "warband-emerald", style = "woodland"},
    },
    settings = {unit_profiles = "Manta, Panther1, Titan, Stinger, Bobcat, Bear, Archer, Wolf, Drake, Spanzer, Lynx, Colossus"},
    uses = {"goals", "waves", "company"},
}

walkthrough = {
    {build = "Drake", rally = {72, 88}},
    {units = "Archer", group = "missiles", move = {66, 84}},
    {units = "Lynx, Manta", group = "raiders", attackMove = {116, 44}, arrive = true, limit = 70},
    {units = "raiders", attackMove = "northForge", every = 5, own = "North Forge"},
    {build = "Lynx", at = "North Forge", rally = {112, 88}},
    {units = "raiders", attackMove = {120, 88}, arrive = true, limit = 60},
    {units = "raiders", attackMove = {122, 132}, arrive = true, limit = 50},
    {units = "raiders", attackMove = "southForge", every = 5, own = "South Forge"},
    {build = "Lynx", at = "South Forge", rally = {112, 88}},
    {attackMove = {84, 88}, every = 10, shown = "Destroy the Colossus"},
    {attackMove = {84, 88}, every = 10, wait = 100},
    {attack = "Colossus", every = 5, done = "Destroy the Colossus"},
    {build = "Drake", rally = {150, 88}}, {attackMove = {150, 88}, every = 5, wait = 110},
    {attackMove = "fortress", every = 5},
}

local READY, MENDING = byDifficulty(7, 6, 5.5) * 60, 40 -- seconds; hit points a second for each forge
local FORGES = {outposts["North Forge"], outposts["South Forge"]}

local guard, militia = sides["Iron Guard"], sides["Hill Militia"]

local function forgesLit()
    local count = 0
    for _, forge in ipairs(FORGES) do count = count + (forge.owner == guard and 1 or 0) end
    return count
end

local function storm()
    say("Corvane", "Two years' steel. Well. The gate is open, Captain, but I shall not be standing aside.")
    militia:spawn("4 Manta, 2 Panther1", "bridge")
    militia:units():attackMove("court")
    after(6, function() say("Lisk", "Nor shall we. Everybody forward!") end)
    goals.capture("Capture The Last Works", outposts["The Last Works"], function()
        win("The Guard lays down its arms. In a week the ferry runs again, and somebody has to guard it.")
    end)
end

local function rollOut()
    local colossus = guard:spawn("Colossus", "court")[1]
    colossus:set{health = colossus.maxHealth * byDifficulty(0.7, 1, 1)}
    local most = colossus.health
    look("court")
    marker(colossus, "Colossus")
    marker("ferry", "Ferry")
    say("Corvane", "I regret that you will see it only from the front.")
    local task = objective("Destroy the Colossus", {of = 100})
    local driving = every(1, function()
        colossus:set{health = math.min(colossus.health + MENDING * forgesLit(), most)}
        task:progress(math.floor(100 - 100 * colossus.health / most))
        if places.ferry:contains(colossus) then lose("The Colossus has reached the ferry, and the Marches lie open.") end
    end)
    -- It never stops to fight, but shoots as it drives.
    colossus:move("ferry")
    local escort = guard:spawn(byDifficulty("2 Lynx", "2 Titan, 3 Lynx", "3 Titan, 4 Lynx"), places.court:offset(-8, 0))
    escort:set{speed = "Colossus"}:attackMove("ferry")
    every(3, function()
        local nearest = guard:nearestEnemy(colossus)
        if nearest and distance(nearest, colossus) <= colossus.range then colossus:fire(nearest) end
    end)
    colossus:onDied(function()
        driving:cancel()
        task:done()
        storm()
    end)
end

function onStart()
    player:spawn("5 Lynx, 5 Manta", places.home:offset(8, 0))
    player:spawn("2 Titan, 2 Archer", "home")
    player:view("home")
    player:builds("Spanzer, Bobcat, Bear, Manta, Panther1, Wolf, Drake, Stinger, Archer, Titan, Lynx")
    for _, name in ipairs{"North Field", "South Field"} do outposts[name]:give(player):rally("home") end
    militia:spawn("2 Panther1, 2 Bear, 2 Wolf", "bridge")

    outposts["The Last Works"]:give(guard)
    for _, y in ipairs{80, 96} do guard:spawn(byDifficulty("Titan", "Titan, Drake", "Titan, 2 Drake"), {198, y}) end
    guard:spawn(byDifficulty("2 Panther1", "2 Panther1, 2 Bear", "3 Panther1, 2 Bear"), {226, 100})
    for _, forge in ipairs(FORGES) do
        forge:give(guard)
        guard:spawn(byDifficulty("3 Manta", "3 Manta, 2 Panther1", "3 Manta, 3 Panther1"), forge:offset(-8, forge.y < 88 and 15 or -14))
        goals.capture("Capture " .. forge.name, forge, function()
            company.repair(place(forge, 30):units(player))
            say("Pike", forge.name .. " mends our tanks now, instead of his.")
        end, {bonus = true})
    end

    say("Teague", "This is the last of it, Captain. Take the forges while there is time, and have long guns ready by the road.")
    local wait = objective("Get ready for the Colossus", {seconds = READY})
    after(READY, function()
        wait:remove()
        rollOut()
    end)
    every(75, function()
        local strength = (6 + 5 * forgesLit()) * byDifficulty(0.7, 1, 1.25)
        waves.send(guard, waves.compose(strength, {"Bobcat", "Manta", "Panther1"}), "court", "bridge")
    end)
    goals.loseWhenBeaten()
end
