mission = {
    title = "The Neck", map = "Twin Bridges", par = 3 * 60,
    briefing = {{"Raiders hold the outpost between the lakes. Take it, and beat off their answer.", at = "neck"}},
    places = {home = {14, 66}, neck = {71, 55, radius = 12}, east = {129, 45}},
    sides = {"Raiders"},
}

walkthrough = {{attackMove = "neck", clear = "neck"}, {move = "The Neck", own = "The Neck"}, {build = "Manta"}}

local raiders, neck = sides.Raiders, outposts["The Neck"]

local function counterattack()
    say("Scout", "More of them, from the east!")
    objective("Destroy the relief column")
    raiders:spawn(byDifficulty("2 Bobcat", "4 Bobcat", "4 Manta"), "east"):hunt():onAllDead(win)
end

function onStart()
    player:spawn("6 Manta", "home"):onAllDead(function() lose("Your company is gone.") end)
    raiders:spawn("3 Bobcat", "neck")
    neck:give(raiders)

    local take, mark = objective("Capture The Neck"), marker(neck, "Drive onto the pad")
    when(function() return neck.owner == player end, function()
        take:done()
        mark:remove()
        counterattack()
    end)
end
