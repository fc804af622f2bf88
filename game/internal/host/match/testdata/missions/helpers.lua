local types, left = waves.compose(21, {"Manta", "Titan"}, 10)
assert(left == 1, types)
for _, entry in ipairs(waves.entries("home", 40)) do assert(distance(entry, "home") > 25) end
local guard = player:spawn("4 Titan", "home")
local kept, failed = goals.protect("Keep them", guard, 4, "Lost"), goals.protect("Keep more", guard, 5)
goals.loseWhenBeaten()
local wave = waves.send(sides.Red, "2 Bobcat, Spanzer", "South Mill", "field")
local fight
fight = goals.destroy("Beat them", wave, function()
    assert(fight.state == "done" and fight.count == 3 and failed.state == "failed" and kept.state == "open")
    guard:move("field")
    goals.reach("Go", "field", function() goals.last("Wait", 2, win) end)
end)
