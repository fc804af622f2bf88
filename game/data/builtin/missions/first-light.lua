mission = {
    title = "First Light", series = "campaign", order = 1, map = "first-light", par = 7 * 60,
    summary = "The Iron Guard is over the border. Gather your company, and take back the ferry.",
    introduces = {"Bobcat"},
    briefing = {
        {"The Iron Guard crossed the border an hour before dawn, Lieutenant. A column of heavy tanks is on the road to your billet, "
            .. "and you have three Bobcats. Do not wait for it.", at = {"billet", "border"}},
        {"The rest of Ferry Company spent the night at the farm, the chapel and the sawmill. Their radios are off. "
            .. "Drive up to each section, and it will follow you.", at = {"farm", "chapel", "sawmill"}},
        {"The Guard's scouts have the ferry and its tank works. It is the only way over the river. When you have the numbers, take it back.",
            at = "ferry"},
    },
    places = {
        billet = {152, 28, label = "You"}, border = {203, 28, label = "Iron Guard"},
        farm = {100, 26, radius = 6, label = "Farm"}, chapel = {58, 46, radius = 6, label = "Chapel"},
        sawmill = {126, 82, radius = 6, label = "Sawmill"}, quarry = {176, 116, radius = 6},
        ferry = {68, 110, radius = 14, label = "Ferry Works"}, gate = {84, 114}, bend = {120, 100}, fields = {190, 72},
    },
    sides = {{"Iron Guard", color = 1, flag = "warband-violet", style = "night"}, {"Ferry Company", ally = true, color = 4, flag = "warband-azure"}},
    settings = {mapstyle = "IcyWinter"},
    uses = {"goals", "waves", "company"},
}

walkthrough = {
    {attackMove = "farm", every = 5, message = "Farm section"},
    {attackMove = "chapel", every = 5, message = "Chapel section"},
    {attackMove = "sawmill", every = 5, message = "Sawmill section"},
    {attackMove = "quarry", every = 5, message = "Pike, with"},
    {move = "bend", arrive = true, limit = 30},
    {attackMove = "ferry", every = 5, clear = "ferry"},
    {move = "Ferry Works", every = 5, own = "Ferry Works"},
    {build = "Bobcat", rally = "gate"},
    {attackMove = "gate", every = 4, wait = 20},
    {attack = "Bear", every = 3, message = "Marshal"},
    {attackMove = "gate", every = 4, message = "last of them"},
    {attackMove = "gate", every = 4, wait = 80},
    {attackMove = "enemy", every = 4},
}

local guard, stragglers, works = sides["Iron Guard"], sides["Ferry Company"], outposts["Ferry Works"]

local SECTIONS = {
    {at = "farm", tanks = "2 Bobcat", pickets = byDifficulty("Spanzer", "2 Spanzer", "3 Spanzer"), picketsAt = {116, 30},
        greeting = "Farm section, falling in. We thought it was thunder."},
    {at = "chapel", tanks = "3 Bobcat", pickets = byDifficulty("2 Spanzer", "Bobcat, 2 Spanzer", "2 Bobcat, Spanzer"), picketsAt = {72, 35},
        greeting = "Chapel section, with you. Is it true about the ferry?"},
    {at = "sawmill", tanks = "3 Bobcat", pickets = byDifficulty("Bobcat, 2 Spanzer", "2 Bobcat, Spanzer", "2 Bobcat, 3 Spanzer"),
        picketsAt = {106, 68}, greeting = "Sawmill section, engines warm. Lead on."},
}

local ours, column = group(), nil -- the column hunts whatever is in `ours`

-- Puts tanks on the map that join the player when one of the player's comes near. Calls `next` with whether any lived to.
local function strand(tanks, where, label, next)
    local units, mark = stragglers:spawn(tanks, where), marker(where, label)
    when(function() return units:count() == 0 or place(where, 9):count(player) > 0 end, function()
        mark:remove()
        ours:add(units:give(player))
        next(units:count() > 0)
    end)
end

local function findPike()
    say("Pike", "Sergeant Pike here, at the quarry with two Bobcats and all our spares. I would be glad of a lift.")
    local task = objective("Fetch Sergeant Pike from the quarry", {bonus = true})
    guard:spawn(byDifficulty("2 Spanzer", "Bobcat, 2 Spanzer", "2 Bobcat, 2 Spanzer"), "fields"):move({168, 96})
    strand("2 Bobcat", "quarry", "Pike", function(alive)
        if not alive then return task:fail() end
        task:done()
        company.repair(player:units())
        say("Pike", "Pike, with the tools. Hold still a moment. There: every tank as good as new.")
    end)
end

local function holdTheFerry()
    company.repair(player:units())
    say("Pike", "The workshop has patched us up. Now click the works and order Bobcats: it builds one every twenty seconds.")
    objective("Hold the Ferry Works", {keep = true})
    company.lastChance("Take back the Ferry Works", 60, function() return works.owner == guard end, "The Guard holds the ferry.")
    local attackers = group()
    local function send(types)
        local units = guard:spawn(types, "fields"):attackMove({"bend", works}, attackers.hunt)
        marker(units[1], "Counterattack")
        attackers:add(units)
    end
    sequence{
        8, function()
            if column:count() == 0 then return end
            say("Pike", "No more running from those Bears. Rush them with everything, and all shoot at the same one.")
            goals.destroy("Destroy the heavy column", column)
        end,
        waitFor(function() return column:count() == 0 end), 15, function()
            say("Corvane", "This is Marshal Corvane. You have something of mine, Lieutenant. I am sending for it.")
        end,
        20, function() send(byDifficulty("2 Bobcat, 2 Spanzer", "3 Bobcat, 2 Spanzer", "4 Bobcat, 2 Spanzer")) end,
        60, function()
            say("Teague", "One more company from the east, and that is the last of them. Finish it.")
            send(byDifficulty("4 Bobcat", "4 Bobcat, Manta", "5 Bobcat, Manta"))
            goals.destroy("Beat off the counterattack", attackers:living(), function()
                win("The ferry is yours, and Ferry Company is over the river by noon.")
            end)
        end,
    }
end

local function retakeTheFerry()
    say("Teague", "That is a company again. Now the ferry: clear the yard, and put a tank on the pad.")
    goals.capture("Capture the Ferry Works", works, holdTheFerry)
end

local function gather()
    local task, found = objective("Gather the company's sections", {of = #SECTIONS}), 0
    for _, section in ipairs(SECTIONS) do
        guard:spawn(section.pickets, section.picketsAt)
        strand(section.tanks, section.at, "Section", function(alive)
            if alive then say("Corporal", section.greeting) else say("Teague", "The " .. section.at .. " has gone silent.") end
            found = found + 1
            task:progress(found)
            if found == 2 then findPike() end
            if found == #SECTIONS then
                task:done()
                retakeTheFerry()
            end
        end)
    end
end

function onStart()
    ours:add(player:spawn("3 Bobcat", "billet"))
    on("built", function(unit) if unit.owner == player then ours:add(unit) end end)
    player:view("billet")
    player:builds("Bobcat")
    works:give(guard)
    guard:spawn(byDifficulty("2 Bobcat, Spanzer", "3 Bobcat, Spanzer", "4 Bobcat, Spanzer"), "ferry")
    column = guard:spawn(byDifficulty("2 Bear", "3 Bear", "4 Bear"), "border")
    marker(column[1], "Heavy column")
    after(byDifficulty(20, 10, 5), function() column:hunt(ours) end)

    say("Teague", "Teague to Ferry Company. Bears on the road behind you. Go west, now.")
    after(5, function() say("Pike", "A Bobcat is three times as fast as a Bear. Outrun the heavies, and shoot the scouts.") end)
    after(10, function() say("Tanks hold their fire on a plain move. Attack-move ({keys.attack_move}) makes them fight on the way.") end)
    gather()
    company.spare(byDifficulty(8, 12, 16))
    goals.loseWhenBeaten("Ferry Company is gone.")
end
