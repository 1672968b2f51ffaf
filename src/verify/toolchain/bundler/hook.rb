# Loaded first in each Ruby process of a test command. It requires nothing, so that Bundler still picks each gem's version.

module Gatewright
  SCRATCH = File.dirname(__dir__)
  PROBES = ENV["GATEWRIGHT_PROBES"]
  NAME_OF = Module.instance_method(:name)

  # What a runner is asked for, and what it says of its tests.
  class Report
    def initialize(runner)
      folder = ENV["GATEWRIGHT_REPORTS"] || File.join(SCRATCH, "reports/loose")
      # Held open, since tests may replace File or the file system.
      @file = File.open(File.join(folder, "#{Process.pid}-#{object_id}.#{runner}"), "ab")
      @file.sync = true
      @files, @names = Gatewright.files("#{runner}-files"), Gatewright.lines("#{runner}-names")
      # A runner that a test starts is the test's own business.
      ENV["GATEWRIGHT_INSIDE"] = "1"
    end

    def only_lists?
      File.exist?(File.join(SCRATCH, "selection/list"))
    end

    def chosen?(file, name = nil)
      (@files.nil? || @files.include?(file)) && (@names.nil? || name.nil? || @names.include?(name))
    end

    def write(event, members = {})
      Thread.current[:gatewright_test] = event == "start" ? "#{members[:file]}\t#{members[:name]}" : nil
      pairs = members.merge(event: event).compact.map { |key, value| "\"#{key}\":#{json(value)}" }
      @file.write("{#{pairs.join(",")}}\n")
    end

    private

    def json(value)
      return value if value.is_a?(Integer)

      "\"#{Gatewright.text(value).gsub(/["\\\x00-\x1f]/) { |it| format("\\u%04x", it.ord) }}\""
    end
  end

  def self.text(value)
    value.to_s.dup.force_encoding("UTF-8").scrub
  end

  def self.name_of(titles)
    titles.map { |it| text(it).tr("\r\n", "  ") }.join(" > ")
  end

  def self.lines(name)
    path = File.join(SCRATCH, "selection", name)
    File.read(path, encoding: "UTF-8").split("\n") if File.exist?(path)
  end

  def self.files(name)
    lines(name)&.map { |it| File.join(ENV["GATEWRIGHT_TREE"], it) }
  end

  # Gives a class or module to the block as soon as it is opened.
  def self.when_opened(name)
    trace = TracePoint.new(:class) do |point|
      next unless NAME_OF.bind(point.self).call == name

      trace.disable
      yield point.self
    end
    trace.enable
  end

  if PROBES
    noted, file = {}, File.open(PROBES, "ab")
    file.sync = true
    $gatewright_enter = lambda do |number|
      line = "#{number}\t#{Thread.current[:gatewright_test] || "\t"}\n"
      noted[line] ||= file.write(line)
    end
  end
end

if ENV["GATEWRIGHT_HOOKED"] && !ENV["GATEWRIGHT_INSIDE"]
  Dir.children(File.join(__dir__, "runners")).each { |name| load File.join(__dir__, "runners", name) }
end
