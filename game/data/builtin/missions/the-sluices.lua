mission = {
    title = "The Sluices", series = "campaign", order = 11, map = "the-sluices", par = 7 * 60,
    summary = "A tug of war: hold two of three sluices, or the valley drowns.",
    introduces = {"Lynx"},
    briefing = {
        {"Corvane has opened the three sluices of the great lake. When the flood reaches 100, the valley is lost.",
            at = {"west", "middle", "east"}},
        "A sluice belongs to whoever last stood there alone. While the Guard has two, the water rises. While you have two it falls, "
            .. "and faster with all three.",
        {"The Guard comes over two causeways, and goes for one sluice at a time. Pike has built something quick enough to meet it there.",
            at = {"westWay", "eastWay"}},
    },
    places = {
        west = {48, 56, radius = 7, label = "West sluice"}, middle = {104, 56, radius = 7, label = "Middle sluice"},
        east = {144, 56, radius = 7, label = "East sluice"}, westWay = {68, 4}, eastWay = {124, 4}, home = {96, 116},
    },
    sides = {{"Iron Guard", color = 1, flag = "warband-violet", style = "night"}},
    settings = {unit_profiles = "Manta, Panther1, Titan, Stinger, Bobcat, Bear, Archer, Wolf, Drake, Spanzer, Lynx"},
    uses = {"goals", "waves"},
}

walkthrough = {
    {build = "Lynx", rally = {128, 62}},
    {attackMove = {136, 90}, wait = 30}, {attackMove = "east", every = 5, message = "east sluice is shut"},
    {attackMove = "middle", every = 5, message = "middle sluice is shut"},
    {build = "Manta", at = "Weir Works", rally = "east"}, {rally = "middle", at = "Lower Mill"},
    {attackMove = "east", every = 5, wait = 30}, {attackMove = "middle", every = 5, wait = 40},
    {attackMove = "west", every = 5, message = "west sluice is shut"},
    {units = "3 Manta", group = "west", attackMove = "west"},
    {units = "rest", attackMove = "east", every = 5, wait = 70}, {units = "rest", attackMove = {124, 54}, every = 5, message = "only water"},
    {attack = "Titan", every = 3, wait = 45}, {attackMove = "enemy", every = 3, wait = 20},
    {attackMove = "east", every = 5, wait = 25}, {attackMove = "middle", every = 5, wait = 25},
    {attackMove = "enemy", every = 3},
}

local SLUICES, DROWNED = {"west", "middle", "east"}, 100
local FLOW = {[0] = 0.2, 0.12, -0.16, -0.26} -- a second, by the number of sluices that are shut

local guard = sides["Iron Guard"]
local flood, shut, marks = byDifficulty(40, 50, 55), {}, {}

local function countShut()
    local count = 0
    for _, name in ipairs(SLUICES) do count = count + (shut[name] and 1 or 0) end
    return count
end

local function show(name)
    if marks[name] then marks[name]:remove() end
    marks[name] = marker(name, shut[name] and "Shut" or "Open")
end

local function contest(name)
    local ours, theirs = places[name]:count(player) > 0, places[name]:count(guard) > 0
    if ours == theirs or ours == (shut[name] == true) then return end
    shut[name] = ours
    show(name)
    say("Lisk", ours and "The " .. name .. " sluice is shut." or "They have opened the " .. name .. " sluice again!")
end

-- An attack goes for the shut sluice with the fewest tanks near it.
local function weakest()
    local best, fewest = "middle", math.huge
    for _, name in ipairs(SLUICES) do
        local defenders = place(name, 20):count(player)
        if shut[name] and defenders < fewest then best, fewest = name, defenders end
    end
    return best
end

local function attack(wave)
    if countShut() == 0 then return end
    local target = weakest()
    local types = wave < 4 and {"Bobcat", "Manta", "Panther1"} or {"Manta", "Panther1", "Bear", "Wolf"}
    local force = waves.compose(math.min(6 + 3 * wave, 24) * byDifficulty(0.7, 1, 1.25), types)
    say("Lisk", "Tanks on the causeway, making for the " .. target .. " sluice.")
    guard:spawn(force, target == "west" and "westWay" or "eastWay"):attackMove(target)
end

function onStart()
    player:spawn("4 Lynx, 4 Manta, Titan", "home")
    player:view("home")
    for _, works in ipairs(outposts) do works:give(player):rally("home") end
    for _, name in ipairs(SLUICES) do
        guard:spawn(byDifficulty("2 Manta", "2 Manta, Bear", "2 Manta, Bear, Bobcat"), name)
        show(name)
    end

    say("Pike", "I call it the Lynx: a Titan's punch on a scout's wheels, and no armour to speak of. Shoot first.")
    local drain = objective("Bring the flood down to 0", {of = DROWNED})
    local allThree = objective("Have all three sluices shut at once", {bonus = true})
    every(1, function()
        for _, name in ipairs(SLUICES) do contest(name) end
        flood = flood + FLOW[countShut()]
        drain:progress(math.max(math.ceil(flood), 0))
        if countShut() == #SLUICES then allThree:done() end
        if flood >= DROWNED then lose("The valley is under water.") end
        if flood <= 0 then win("The valley is dry, and Corvane has one works left to go to.") end
    end)
    local wave = 0
    every(55, function()
        wave = wave + 1
        attack(wave)
    end)
    when(function() return flood < 20 end, function()
        say("Corvane", "It is only water, Captain. Let us see how much you care for it.")
        guard:spawn(byDifficulty("Titan", "Titan, 2 Manta", "2 Titan, 2 Manta"), "eastWay"):attackMove("middle")
    end)
    goals.loseWhenBeaten()
end
