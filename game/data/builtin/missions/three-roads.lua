mission = {
    title = "Three Roads", series = "campaign", order = 8, map = "three-roads", par = 10.5 * 60,
    summary = "The Guard is carting the works home, piece by piece. Be on the right road in time.",
    introduces = {"Stinger"},
    briefing = {
        {"The Guard is falling back, and taking our works with it on lorries. Its columns cross the river by three bridges.",
            at = {"northBridge", "middleBridge", "southBridge"}},
        {"Lisk's lookouts will name each road in advance. Two lanes join the roads: use them to get ahead. "
            .. "What reaches the border is gone.", at = {"north", "middle", "south"}},
        {"You have Stingers now. Their rockets carry 40 tiles and wreck a whole column, and your own tanks too if those stand near.",
            at = "works"},
    },
    places = {
        northBridge = {64, 24, label = "North"}, middleBridge = {64, 76, label = "Middle"}, southBridge = {64, 128, label = "South"},
        north = {156, 24}, middle = {156, 76}, south = {156, 128}, works = {190, 102, label = "Toll House"}, home = {140, 52},
    },
    sides = {{"Iron Guard", color = 1, flag = "warband-violet", style = "night"}},
    settings = {unit_profiles = "Manta, Panther1, Titan, Stinger, Bobcat, Bear, Archer, Wolf, Drake, Spanzer, Hauler"},
    uses = {"goals", "company"},
}

walkthrough = {
    {build = "Manta", rally = "middle"},
    {units = "Stinger", group = "rockets", attackMove = {150, 84}},
    {units = "rest", attackMove = {130, 76}, every = 4, done = "Column 1"},
    {units = "rest", attackMove = {130, 24}, every = 4, done = "Column 2"},
    {units = "rest", attackMove = {140, 128}, every = 4, done = "Column 3"},
    {units = "rest", attackMove = {140, 76}, every = 4, done = "Column 4"},
    {units = "rest", attackMove = {140, 24}, every = 4, done = "Column 5"},
    {units = "rest", attackMove = {150, 128}, every = 4, done = "Column 6"},
    {attackMove = {160, 76}, every = 4, wait = 45}, {attack = "Hauler", every = 2},
}

local ROADS = {north = 24, middle = 76, south = 128}
local WARNING, MAY_PASS = 20, byDifficulty(8, 6, 5)
local COLUMNS = {
    {at = 20, road = "middle", lorries = 4, escort = {"Bobcat", "2 Bobcat", "3 Bobcat"}},
    {at = 90, road = "north", lorries = 4, escort = {"Manta", "2 Manta", "3 Manta"}},
    {at = 170, road = "south", lorries = 5, escort = {"2 Manta", "2 Manta, Bear", "3 Manta, Bear"}},
    {at = 260, road = "middle", lorries = 5, escort = {"2 Panther1", "2 Panther1, Wolf", "2 Panther1, Wolf, Bobcat"}},
    {at = 350, road = "north", lorries = 4, escort = {"Panther1, Wolf", "2 Panther1, Drake", "2 Panther1, Drake, Manta"},
        line = "That one is guarded like a payroll, and rides high on its springs. I think that there is more behind it."},
    {at = 395, road = "south", lorries = 6, escort = {"2 Bobcat", "3 Bobcat, Manta", "3 Bobcat, 2 Manta"},
        line = "There: the real load, on the far road. Move!"},
    {at = 480, road = "middle", lorries = 6, escort = {"Titan", "Titan, 2 Manta", "Titan, 3 Manta"},
        line = "The last column, and a Titan in front. Rockets first, from well outside its 31 tiles."},
}

local guard = sides["Iron Guard"]
local passed, finished = 0, 0
local quota, clean

local function slippedThrough()
    passed = passed + 1
    quota:progress(passed)
    clean:fail()
    if passed == 1 then say("Teague", "One is over the border. That was somebody's boiler.") end
    if passed > MAY_PASS then lose("Too much has got away. The Guard will build again.") end
end

local function reinforce()
    player:spawn("3 Manta, Wolf", {156, 140})
    company.repair(player:units())
    say("Teague", "Spare parts from those lorries, and four more tanks by the south lane. Do not get used to it.")
end

local function send(number, column, task)
    local y = ROADS[column.road]
    local border = {map.width - 4, y}
    local escort = guard:spawn(byDifficulty(unpack(column.escort)), {18, y}):set{speed = "Hauler"}
    local lorries = group()
    for i = 1, column.lorries do lorries:add(guard:spawn("Hauler", {14 - 2 * i, y})) end
    for _, lorry in ipairs(lorries) do lorry:move(border) end
    escort:attackMove(border)
    local mark = marker(lorries[#lorries], "Column " .. number)
    when(function() return lorries:count() == 0 end, function()
        mark:remove()
        escort:hunt()
        task:done()
        after(8, function() task:remove() end)
        finished = finished + 1
        if finished == 3 or finished == 5 then reinforce() end
        if finished == #COLUMNS then win("The works stay in the Marches, and the Guard has only what it stands on.") end
    end)
end

local function announce(number, column)
    local task = objective("Column " .. number .. " of " .. #COLUMNS .. ": stop it on the " .. column.road .. " road")
    say("Lisk", column.line or column.lorries .. " lorries on the " .. column.road .. " road.")
    local mark = marker(column.road .. "Bridge", "Next column")
    after(WARNING, function()
        mark:remove()
        send(number, column, task)
    end)
end

function onStart()
    player:spawn("5 Manta, 2 Wolf", "home")
    player:spawn("2 Stinger", places.home:offset(8, 4))
    player:view("home")
    player:builds("Spanzer, Bobcat, Bear, Manta, Panther1, Wolf, Drake, Stinger")
    outposts["Toll House"]:give(player):rally("middle")

    quota = objective("Let at most " .. MAY_PASS .. " lorries pass", {keep = true, of = MAY_PASS})
    clean = objective("Let none pass", {bonus = true, keep = true})
    rectangle(map.width - 10, 0, map.width - 1, map.height - 1):onEnter(guard, function(unit)
        unit:remove()
        if unit.type == "Hauler" then slippedThrough() end
    end)
    for number, column in ipairs(COLUMNS) do after(column.at - WARNING + 1, function() announce(number, column) end) end
    after(9, function() say("Pike", "Rockets are slow. They hit best when the column has stopped to fight, or if you aim ahead of it.") end)
    goals.loseWhenBeaten()
end
