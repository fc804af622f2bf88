local log, began = {}, now()
local function note(text) return function() log[#log + 1] = text end end
after(1, note("a"))
after(1.5, note("never")):cancel()
local twice = every(2, note("b"))
after(4.5, function() twice:cancel() end)
when(function() return #log == 3 end, note("c"))
sequence{
    waitFor(function() return #log == 4 end), note("d"), 3,
    function()
        assert(table.concat(log) == "abbcd", table.concat(log))
        assert(now() - began > 6.9 and now() - began < 9)
        assert(difficulty == "normal" and byDifficulty(1, 2, 3) == 2)
        win()
    end,
}
