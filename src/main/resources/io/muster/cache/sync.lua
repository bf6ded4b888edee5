-- Applies one node's invalidations, adds them to the log, and returns what the node has not yet seen of the log.
-- KEYS: the state, the log, then the entries to delete.
-- ARGV: the node's generation, its position in the log, an unused generation, '1' to start that one, then the entries' names.
-- Returns the generation, the position, '1' if the node must drop all that it has, and else the names.
local state, log, longest = KEYS[1], KEYS[2], 10000
local generation, position = unpack(redis.call('HMGET', state, 'generation', 'position'))
local seen = tonumber(ARGV[2])
position = tonumber(position or 0)

-- A position behind the node's means that Redis came back from a snapshot, with entries that were invalidated since.
if not generation or ARGV[4] == '1' or (generation == ARGV[1] and position < seen) then
  redis.call('DEL', log)
  redis.call('HSET', state, 'generation', ARGV[3], 'position', 0)
  return {ARGV[3], '0', '1'}
end
if generation ~= ARGV[1] then
  return {generation, tostring(position), '1'}
end

for i = 3, #KEYS do
  redis.call('DEL', KEYS[i])
  redis.call('RPUSH', log, ARGV[i + 2])
  position = redis.call('HINCRBY', state, 'position', 1)
end
local unseen = position - seen
local answer = {generation, tostring(position), '0'}
if unseen > 0 then
  local names = redis.call('LRANGE', log, -unseen, -1)
  redis.call('LTRIM', log, -longest, -1)
  if #names < unseen then
    answer[3] = '1'
  else
    for _, name in ipairs(names) do
      table.insert(answer, name)
    end
  end
end
return answer
