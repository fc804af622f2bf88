-- Keeps every kind of state, and says what it has.
netpanzer.serversay("loaded")
local say, config = netpanzer.serversay, config
local literal = "a literal that is too long to count as short"

local function counter(step)
    local n = 0
    return {add = function() n = n + step end, get = function() return n end}
end

local counters, queue, odd = {}, {}, {1, nil, 3, [0] = 1 / 0, [true] = -0.1, ["\0\200"] = 0 / 0}
odd[odd], odd[counter] = odd, string.upper
local words = ("one two three four five six seven eight nine"):gmatch("%a+")
local step, list = ipairs{"a", "b"}
local doubled = setmetatable({}, {__index = function(_, k) return k * 2 end})
local private = setfenv(function() calls = (calls or 0) + 1 return calls end, {})
for i = 1, 2 do
    local late = i
    counters[i] = {add = function() late = late + 1 end, get = function() return late end}
    if i == 2 then break end
end
function string.shout(text) return text:upper() .. "!" end
math.floor = nil

function onRoundStart()
    say("Take the hill.")
    netpanzer.serversayto(3, "You lead.")
end

function onKill() error("once") end

function onTick(tick)
    counters[#counters + 1] = counter(math.random(100))
    queue["k" .. tick], queue["k" .. tick - 2], queue.again = tick, nil, tick % 3 == 0 or nil
    kept = {literal, netpanzer.listoutposts(), ("x"):rep(9000) .. tick}
    for _ = 1, 90 do kept[4] = kept[3] .. "garbage, so that the state is weighed" end
    local sum, keys = 0, {}
    for _, c in ipairs(counters) do c.add(); sum = sum + c.get() end
    for key in pairs(queue) do keys[#keys + 1] = key end
    say(table.concat({
        sum, table.concat(keys, "+"), (words() or "none"):shout(), doubled[tick], private(), select(2, step(list, 1)),
        odd[odd][counter]("x"), #odd, odd[0], odd[true], odd["\0\200"], config.game.maxplayers, type(math.floor), "1" + tick,
    }, " "))
end
