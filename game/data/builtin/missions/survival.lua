mission = {
    title = "Survival", series = "survival",
    summary = "Ever stronger waves, on any map.",
    briefing = {
        "They come in waves, and each is stronger than the last. A marker shows where the next will enter.",
        "Take outposts early, and keep them building.",
        "It is over when your last unit falls, or when they outnumber you by forty.",
        "Nobody holds for ever. Outlast eight waves, and the stand counts as won; then see how far you get.",
    },
    sides = {{"The Tide", flag = "pirate", style = "night"}},
    uses = {"waves"},
}

walkthrough = {{bot = "hard"}}

local WAVES_TO_WIN, FIRST_WAVE, INTERVAL, WARNING = 8, 40, 50, 15 -- the last three in seconds
local LARGEST_WAVE, FLOOD, ENTRY_DISTANCE = 24, 40, 70

-- The types in the order in which they appear. A wave draws on the latest few.
local ROSTER = {"Spanzer", "Bobcat", "Manta", "Wolf", "Bear", "Panther1", "Drake", "Stinger", "Titan", "Archer"}

local tide, home = sides[1], starts[math.random(#starts)]
local entries = waves.entries(home, ENTRY_DISTANCE)
local task, coming

local function strengthOf(wave)
    local factories = math.min(math.max(#outposts / 5, 0.8), 2) -- later waves must match what the map can build
    local surge = 1.4 ^ math.max(wave - WAVES_TO_WIN, 0)
    return byDifficulty(0.65, 1, 1.35) * (6 + 4 * wave + 0.55 * factories * wave * wave) * surge
end

local function typesOf(wave)
    local latest = math.min(2 + math.floor(wave * 2 / 3), #ROSTER)
    return {unpack(ROSTER, math.max(latest - 5, 1), latest)}
end

-- Waves enter away from the player's units, so that none appears in their midst.
local function chooseEntry()
    local best, most = nil, -1
    for _ = 1, 3 do
        local entry = entries[math.random(#entries)]
        local nearest = tide:nearestEnemy(entry)
        local room = nearest and math.min(distance(entry, nearest), 45) or 0
        if room > most then best, most = entry, room end
    end
    return best
end

local function launch(wave, entry)
    local strength = strengthOf(wave)
    local types, unspent = waves.compose(strength, typesOf(wave), LARGEST_WAVE)
    local owned = player:outposts()
    local raided = (wave % 3 == 0 or wave > WAVES_TO_WIN) and #owned > 0 and owned[math.random(#owned)] or nil
    local units = waves.send(tide, types, entry, raided)
    if wave > WAVES_TO_WIN and unspent > 0 then -- what does not fit into numbers goes into the guns
        for _, unit in ipairs(units) do unit:set{damage = unit.damage * strength / (strength - unspent)} end
    end
    showWave(wave)
    say("Lookout", "Wave " .. wave .. ": " .. #units .. " of them" .. (raided and ", making for " .. raided.name or "") .. ".")
end

local function outlasted(wave)
    task:progress(wave)
    if wave == WAVES_TO_WIN then
        task:done()
        say("Lookout", "Eight waves, and we are still here. The stand is won. Every wave from now on is for the record.")
    end
    if #outposts == 0 then player:spawn(waves.compose(strengthOf(wave) / 2, typesOf(wave)), home) end
end

local function announce(wave, seconds)
    coming = objective("Get ready for wave " .. wave, {seconds = seconds})
    after(seconds - WARNING, function()
        local entry = chooseEntry()
        local mark = marker(entry, "Wave " .. wave)
        after(WARNING, function()
            coming:remove()
            mark:remove()
            if wave > 1 then outlasted(wave - 1) end
            launch(wave, entry)
            announce(wave + 1, INTERVAL)
        end)
    end)
end

local function nearestOutpost()
    local nearest
    for _, outpost in ipairs(outposts) do
        local open = distance(outpost, reachable(outpost, home)) < 2
        if open and (not nearest or distance(home, outpost) < distance(home, nearest)) then nearest = outpost end
    end
    return nearest
end

function onStart()
    player:spawn("4 Manta, 3 Bobcat, 2 Wolf, Panther1", home)
    task = objective("Outlast " .. WAVES_TO_WIN .. " waves", {of = WAVES_TO_WIN})
    local base = nearestOutpost()
    if base then
        base:give(player)
        say("Lookout", base.name .. " is ours. Set it building, and take more outposts while it is quiet.")
    end
    local level = objective("Do not be outnumbered by " .. FLOOD, {of = FLOOD})
    announce(1, FIRST_WAVE)
    when(function()
        local own = player:count()
        level:progress(math.max(tide:count() - own, 0))
        return own == 0 or level.count >= FLOOD
    end, function()
        local cause = level.count >= FLOOD and "The Tide has flooded the field." or "Your last unit has fallen."
        coming:remove()
        level:remove()
        if task.state == "done" then win(cause .. " It paid for every tile.") else lose(cause) end
    end)
end
