-- Stores what was loaded, wherever the caller's mark is still in place.
-- ARGV: mark, then for each key its text and its milliseconds to live. With 0 milliseconds the mark is only removed.
local time = redis.call('TIME')
local now = string.format('%.0f', time[1] * 1000 + time[2] / 1000)
for i, key in ipairs(KEYS) do
  local text, life = ARGV[2 * i], ARGV[2 * i + 1]
  if redis.call('GET', key) == ARGV[1] then
    if life == '0' then
      redis.call('DEL', key)
    elseif text == '@@NULL@@' then
      redis.call('SET', key, text, 'PX', life)
    else
      redis.call('SET', key, '{"loadedAt":' .. now .. ',"value":' .. text .. '}', 'PX', life)
    end
  end
end
return 0
