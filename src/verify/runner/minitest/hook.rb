# Asks Minitest for a report and for the selected tests, if this process turns out to run it.

module Gatewright
  class << self
    attr_accessor :minitest
  end

  # A spec's method has a number, which moves with each test that is added above it.
  def self.place_of(suite, method)
    groups = suite.ancestors.select { |it| it.is_a?(Class) && it.instance_variable_defined?(:@desc) }.reverse
    titles = groups.empty? ? suite.name.to_s.split("::") : groups.map(&:desc)
    file, line = suite.instance_method(method).source_location
    { file: File.expand_path(file.to_s), line: line, name: name_of([*titles, method.to_s.sub(/\Atest_\d{4}_/, "")]) }
  end

  module MinitestRun
    def run(*)
      report = Gatewright.minitest = Report.new("minitest")
      super.tap { report.write("end") }
    end
  end

  module MinitestSuite
    def runnable_methods
      report = Gatewright.minitest or return super
      places = super.map { |it| [it, Gatewright.place_of(self, it)] }
      return places.select { |_, it| report.chosen?(it[:file], it[:name]) }.map(&:first) unless report.only_lists?

      places.each { |_, it| report.write("case", it.merge(outcome: "skip")) }.clear
    end
  end

  module MinitestTest
    def run
      # A test that another one runs is that one's own business.
      report = Gatewright.minitest
      return super if report.nil? || Thread.current[:gatewright_test]

      place = Gatewright.place_of(self.class, name)
      report.write("start", place)
      super.tap do |result|
        outcome = result.skipped? ? "skip" : result.passed? ? "pass" : "fail"
        text = result.failures.map { |it| "#{it.message}\n#{it.location}" }.join("\n")
        report.write("case", place.merge(outcome: outcome, text: text))
      end
    end
  end

  # A file that isn't selected may not load in this tree, and would stop the rest.
  $LOADED_FEATURES.concat(files("minitest-others") || [])
  when_opened("Minitest") { |it| it.singleton_class.prepend(MinitestRun) }
  when_opened("Minitest::Test") { |it| it.prepend(MinitestTest).singleton_class.prepend(MinitestSuite) }
end
