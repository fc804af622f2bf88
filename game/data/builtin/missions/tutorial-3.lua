mission = {
    title = "Gunnery", series = "tutorial", order = 3, map = "tutorial-3", par = 5 * 60,
    summary = "Use your range, lead your shots, and send the right tank for the job.",
    introduces = {"Wolf", "Bear", "Stinger", "Panther1"},
    briefing = {
        {"Three things win fights. The first is range: a gun that reaches further fires for free.", at = {"line", "bears"}},
        {"The second is aim. A shell flies to where its target was, so a moving tank is hard to hit.", at = "track"},
        {"The third is the right tank. Long guns beat slow armour, speed beats artillery, and armour beats speed. You will try each.",
            at = {"battery", "camp"}},
    },
    places = {
        start = {26, 28}, line = {35, 28, radius = 3, label = "Firing line"}, bears = {63, 28, label = "Bears"},
        track = {48, 16, label = "Track"}, north = {48, 18}, south = {48, 36},
        cover = {72, 62}, battery = {124, 60, label = "Battery"}, depot = {96, 26}, camp = {126, 22, radius = 6, label = "Camp"},
    },
    sides = {"Second Class"},
    uses = {"lessons"},
}

walkthrough = {
    {move = "line", shown = "Bears"},
    {attack = "Bear", every = 3, shown = "runner"},
    {fire = "Aim here", every = 4.5, shown = "Stingers"},
    {units = "Bobcat", attack = "Stinger", every = 3, shown = "camp"},
    {units = "Panther1", attackMove = "camp", every = 8},
}

local SHELL_SECONDS = 3 -- a hit counts as led if it comes so soon after a shot at the ground
local LEAD = 3 -- in tiles: about what the runner covers while a shell flies from the firing line
local rivals = sides[1]
local enemies, supply
local ledHit = false

-- Gives the player a lesson's tanks, and new ones whenever all of those are lost.
local function issue(types, where)
    local units = player:spawn(types, where)
    if supply then supply:cancel() end
    supply = every(2, function()
        if units:count() == 0 then
            units = player:spawn(types, where)
            say("Instructor", "That went badly. Here are fresh ones: try again.")
            look(where)
        end
    end)
end

local function startRunner(task)
    local runner = rivals:spawn("Bobcat", "north")[1]
    local heading, firedAt, aim = 1, -math.huge, nil
    local function lap()
        runner:move(heading > 0 and "south" or "north", function()
            heading = -heading
            lap()
        end)
    end
    lap()
    player:units():halt() -- or their own shots would keep the guns empty
    look(places.line:offset(9, 0))

    local firing = on("deed", function(deed) if deed == "fire" then firedAt = now() end end)
    runner:onHit(function()
        ledHit = ledHit or now() - firedAt <= SHELL_SECONDS
        runner:set{health = runner.maxHealth}
    end)
    local guide
    guide = every(0.2, function()
        if aim then aim:remove() end
        if task.state ~= "open" then
            guide:cancel()
            firing:cancel()
            player:units():stop()
            if ledHit then runner:kill() else runner:remove() end
        elseif runner.alive then
            aim = marker({runner.x, math.max(places.north.y, math.min(runner.y + heading * LEAD, places.south.y))}, "Aim here")
        end
    end)
end

local course = {
    {
        task = "Drive to the firing line", ring = places.line, label = "Firing line",
        hint = "These Wolves have thin armour, but reach 31 tiles. Select them, and {order} the ring.",
        passed = function() return places.line:count(player) > 0 end,
    },
    {
        task = "Destroy the Bears from afar", ring = places.bears,
        begin = function() look("bears") end,
        hint = "A Bear reaches only 20 tiles. {Order} one: your Wolves fire from where it cannot answer. Zoom out to see their range as a dotted ring.",
        passed = function(task) return lessons.destroyed(task, enemies) end,
    },
    {
        task = "Lead and hit the runner", bonus = true, seconds = 90, begin = startRunner,
        hint = "A shell aimed at this runner lands behind it. {mouse: Hold Ctrl and {order} | With a keyboard, hold Ctrl and tap} the ground ahead of it, "
            .. "at the mark, and again when the guns have loaded. Zoom out to see its whole track.",
        passed = function() return ledHit end,
    },
    {
        task = "Run down the Stingers", ring = places.battery,
        begin = function()
            enemies = rivals:spawn(byDifficulty("Stinger", "2 Stinger", "3 Stinger"), "battery")
            issue("4 Bobcat", "cover")
            look("cover")
        end,
        hint = "Stingers outrange even Wolves, but their missiles miss what keeps moving. Select these Bobcats, and {order} a Stinger in the east.",
        passed = function(task) return lessons.destroyed(task, enemies) end,
    },
    {
        task = "Clear the camp", ring = places.camp,
        begin = function()
            enemies = rivals:spawn(byDifficulty("3 Bobcat", "4 Bobcat", "6 Bobcat"), "camp")
            local alarm
            alarm = enemies:onHit(function()
                alarm:cancel()
                enemies:hunt()
            end)
            issue("3 Panther1", "depot")
            look("depot")
        end,
        hint = "Bobcats would rush your Wolves, but their small guns barely dent armour. Send these Panthers into the camp with an attack-move.",
        passed = function(task) return lessons.destroyed(task, enemies) end,
    },
}

function onStart()
    issue("2 Wolf", "start")
    player:view(places.start:offset(4, 1))
    enemies = rivals:spawn("2 Bear", "bears")
    lessons.give(course, "Long guns beat armour, speed beats artillery, and armour beats speed. School is over: the campaign awaits.")
end
