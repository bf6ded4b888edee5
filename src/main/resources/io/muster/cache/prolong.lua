-- Lets a hot value live until ARGV[1] milliseconds after it was loaded, however often this is called.
-- An absent entry has no loadedAt, so it is never prolonged.
local loadedAt = string.match(redis.call('GETRANGE', KEYS[1], 0, 40), '^{"loadedAt":(%d+),')
if loadedAt then
  redis.call('PEXPIREAT', KEYS[1], string.format('%.0f', loadedAt + ARGV[1]))
end
return 0
