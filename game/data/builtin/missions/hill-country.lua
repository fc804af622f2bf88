mission = {
    title = "Hill Country", series = "campaign", order = 5, map = "hill-country", par = 11 * 60,
    summary = "Win over the Hill Militia, and clear the hills together.",
    introduces = {"Panther1"},
    briefing = {
        {"With no fuel to advance, the Guard is digging into the hills. It has three works there, and they build while we talk.",
            at = {"quarry", "sheepwash", "kingsgate"}},
        {"You have Stonefold. Captain Lisk and her Hill Militia have High Tor, and will not leave it for a colonel's say-so.",
            at = {"stonefold", "tor"}},
        {"Take Market Cross, where she can see you do it. Then take the rest together. What either of you holds counts for both.", at = "cross"},
    },
    places = {
        stonefold = {40, 128, label = "Stonefold"}, tor = {40, 32, label = "High Tor"}, cross = {112, 78, radius = 16, label = "Market Cross"},
        quarry = {176, 24, label = "Slate Quarry"}, sheepwash = {164, 140, label = "Sheepwash"}, kingsgate = {220, 72, label = "Kingsgate"},
        start = {60, 142}, muster = {88, 98}, market = {128, 88}, trap = {140, 42, radius = 12}, eastRoad = {236, 88}, backRoad = {3, 148},
    },
    sides = {
        {"Iron Guard", color = 1, flag = "warband-violet", style = "night"},
        {"Hill Militia", ally = true, color = 2, flag = "warband-emerald", style = "woodland"},
    },
    settings = {mapstyle = "Autumn", maxunits = 120},
    uses = {"goals", "waves", "company"},
}

walkthrough = {
    {build = "Panther1", rally = "muster"},
    {units = "Panther1", attackMove = "muster", wait = 25},
    {attackMove = "muster", arrive = true, limit = 40},
    {attackMove = "cross", every = 5, clear = "cross"},
    {move = "Market Cross", every = 5, own = "Market Cross"},
    {build = "Manta", rally = "market"},
    {attackMove = "market", shown = "Lisk"},
    {attackMove = "trap", every = 5, done = "Lisk", limit = 90},
    {bot = "expert"},
}

local guard, militia = sides["Iron Guard"], sides["Hill Militia"]
local home, cross = outposts.Stonefold, outposts["Market Cross"]
local GUARD_WORKS = {outposts["Slate Quarry"], outposts.Sheepwash, outposts.Kingsgate}

local function takenWorks()
    local taken = 0
    for _, works in ipairs(GUARD_WORKS) do
        if works.owner ~= guard then taken = taken + 1 end
    end
    return taken
end

local function markWhileHostile(works)
    when(function() return works.owner == guard end, function()
        local mark = marker(works, works.name)
        when(function() return works.owner ~= guard end, function()
            mark:remove()
            markWhileHostile(works)
        end)
    end)
end

-- Lisk drives ahead of her militia, into tanks that were waiting for just that.
local function liskCharges()
    local lisk = militia:spawn("Panther1", {100, 40})[1]
    local troop = group(lisk, militia:spawn("3 Manta", {100, 40})):move("trap")
    say("Lisk", "I know a back way to the quarry. Last one there buys the drinks.")
    local mark = marker(lisk, "Lisk")
    when(function() return places.trap:contains(lisk) or not lisk.alive end, function()
        say("Lisk", "They knew the back way too. My track is off, and they are coming down the road. I could use you, Lieutenant.")
        local task = objective("Save Captain Lisk's tank", {bonus = true})
        local hunters = guard:spawn(byDifficulty("2 Bear", "3 Bear", "3 Bear"), {184, 44}):attackMove("trap", troop.release)
        troop:stop()
        when(function() return not lisk.alive or hunters:count() == 0 end, function()
            mark:remove()
            troop:release()
            if not lisk.alive then
                say("Lisk", "I am out, and on foot. That was a good tank.")
                return task:fail()
            end
            task:done()
            say("Lisk", "I owe you one. Take my two spare Panthers, they are at Market Cross.")
            player:spawn("2 Panther1", "market")
        end)
    end)
end

local function flankMarch()
    say("Corvane", "You have come a long way from home, Lieutenant. I hope you locked the door.")
    local mark = marker("backRoad", "Flank march")
    after(5, function() say("Teague", "A column on the west road, a minute from Stonefold. Turn something round.") end)
    after(60, function()
        mark:remove()
        guard:spawn(byDifficulty("3 Bobcat", "2 Manta, 2 Bobcat", "4 Manta, 2 Bobcat"), "backRoad"):attackMove(home)
    end)
end

local function joinForces()
    say("Lisk", "Lisk, Hill Militia. So the ferrymen can fight. We are coming down.")
    militia:builds("Bobcat, Manta, Panther1")
    militia:playFreely()
    guard:playFreely()
    after(30, liskCharges)
    local task = objective("Take the Guard's three works, with the militia", {of = #GUARD_WORKS})
    for _, works in ipairs(GUARD_WORKS) do markWhileHostile(works) end
    when(function() return takenWorks() > 0 end, flankMarch)
    when(function()
        task:progress(takenWorks())
        return takenWorks() == #GUARD_WORKS
    end, function() win("The hills are clear, and the Hill Militia rides with Ferry Company.") end)
end

function onStart()
    player:spawn("3 Panther1, 4 Manta, 3 Bobcat", "start")
    player:view("start")
    player:builds("Spanzer, Bobcat, Bear, Manta, Panther1")
    home:give(player):rally("start")

    outposts["High Tor"]:give(militia)
    militia:spawn("4 Manta, 3 Bobcat", {56, 50})
    militia:builds("")
    militia:bot("normal"):defend("tor", 20)

    guard:builds(byDifficulty("Bobcat, Bear", "Bobcat, Manta, Bear", "Bobcat, Manta, Bear, Wolf"))
    cross:give(guard)
    guard:spawn(byDifficulty("2 Manta, 2 Bobcat", "Bear, 2 Manta, 2 Bobcat", "2 Bear, 2 Manta, 2 Bobcat"), "cross"):stop()
    for _, works in ipairs(GUARD_WORKS) do
        guard:spawn(byDifficulty("Bear, Bobcat", "Bear, Manta", "Bear, 2 Manta"), works:give(guard):offset(0, 4)):stop()
    end
    guard:bot(byDifficulty("easy", "normal", "normal")):defend("kingsgate", 20)

    say("Pike", "The Panther is a Bear that can keep up, nearly. Put them in front, and the Mantas on the flanks.")
    goals.capture("Capture Market Cross", cross, joinForces)
    objective("Keep Stonefold", {keep = true})
    company.lastChance("Take back Stonefold", 120, function() return home.owner == guard end, "Stonefold is lost, and the road to Highmark with it.")
    after(byDifficulty(240, 210, 180), function()
        if cross.owner ~= guard then return end
        say("Teague", "You have waited too long. They are coming for Stonefold.")
        guard:attack(home)
        guard:spawn("4 Panther1, 4 Manta", "eastRoad"):attackMove(home)
    end)
    goals.loseWhenBeaten()
end
